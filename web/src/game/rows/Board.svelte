<!-- A player's rows, or the house's, with the button, the stake and what they won beside the top one. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { shortAmount } from "../../lib/text";
  import type { HouseView, View } from "../../protocol";
  import DealerButton from "../../ui/cards/DealerButton.svelte";
  import { useScene } from "../scene";
  import BoardRow from "./BoardRow.svelte";
  import type { RowEditor } from "./rowEditor";
  import { gainOf, rowMarks, shortGain, tone } from "./scores";
  import { captionHeight, type Size } from "./sizes";

  interface Props {
    view: View;
    /** Null is the house. */
    seat: number | null;
    /** The seat that is shown at the bottom. */
    bottom: number;
    size: Size;
    editor?: RowEditor;
  }
  const { view, seat, bottom, size, editor }: Props = $props();
  const scene = useScene();

  const player = $derived(seat === null ? undefined : view.seats[seat]);
  const { rows, down, score } = $derived(player ?? (view.house as HouseView));
  const mine = $derived(seat !== null && seat === view.seat);
  const places = $derived(view.rows.map((row) => row.size));
  const width = $derived(size.card + size.pitch * (Math.max(...places) - 1));
  const narrow = $derived(width < 220);
  const pending = $derived(!mine && down.length >= places.reduce((sum, count) => sum + count));
  const makes = $derived(seat === null ? score?.rows : scene.frame?.rows[seat]);
  const ownEditor = $derived(mine ? editor : undefined);
  const preview = $derived(ownEditor?.draft.preview);
  const blamed = $derived(score ? makes : preview?.rows);
  const marks = $derived(seat === null ? undefined : rowMarks(view, seat, bottom));
  const gain = $derived(seat === null ? undefined : gainOf(view, seat));
  const fantasyland = $derived(score ? score.fantasyland : player?.fantasyland);
</script>

<div
  class={["board", { mine, warned: score?.fouled || preview?.foul }]}
  style:--card="{size.card}px"
  style:--caption="{captionHeight(size.card)}px"
  style:--pitch="{size.pitch}px"
  style:--flank="{(size.pitch * (Math.max(...places) - places[0])) / 2}px"
  style:width="{width}px"
>
  {#each view.rows as row, number (row.name)}
    <BoardRow
      {row}
      {number}
      cards={rows[number]}
      makes={makes?.[number]}
      scored={score}
      foul={blamed?.[number].foul}
      mark={marks?.[number]}
      {mine}
      {pending}
      editor={ownEditor}
      brief={narrow}
    />
  {/each}
  <div class="flank left">
    {#if seat === view.seats.length - 1 && !view.house}<DealerButton />{/if}
    {#if fantasyland}
      {const label = $derived(t(score ? "fantasyland-next" : "fantasyland-of", { count: fantasyland }))}
      <b class="fantasy tag" role="img" aria-label={label} title={label}>★{fantasyland}</b>
    {/if}
  </div>
  <div class="flank right">
    {#if gain !== undefined}
      <b class="gain tag {tone(gain)}">{shortGain(gain, narrow ? 1000 : undefined)}</b>
    {:else if player?.bet}
      <b class="stake tag" title={t("move-stake")}>
        <span class="unseen">{t("move-stake")}</span>{shortAmount(player.bet)}
      </b>
    {/if}
  </div>
</div>

<style>
  .board {
    position: relative;
    flex: none;
    font-size: clamp(var(--type-tiny), var(--card) * 0.3, var(--type-body));
  }
  .warned::before {
    content: "";
    position: absolute;
    inset: -2px -3px 0;
    border-radius: var(--radius-small);
    background: var(--fold);
    box-shadow: 0 0 0 1px var(--bad);
  }
  .flank {
    position: absolute;
    top: 0;
    z-index: 1;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    width: var(--flank);
    height: calc(var(--card) * 1.15);
    white-space: nowrap;
    pointer-events: none;
  }
  .left {
    left: -3px;
  }
  .right {
    right: -3px;
  }
  /* One that is too wide then grows away from the cards. */
  .right > * {
    margin-inline: auto;
    translate: -5px;
  }
  .gain,
  .stake,
  .fantasy {
    padding: 0 0.25em;
    border-radius: 0.5em;
    background: var(--veil);
  }
  .fantasy {
    background: var(--purple);
  }
  .stake {
    color: var(--pale-gold);
  }
</style>
