<!-- A player's rows, or the house's, with the button, the stake and what they won beside the top one. -->
<script lang="ts">
  import Chips from "../cards/Chips.svelte";
  import { t } from "../lib/i18n.svelte";
  import { shortAmount } from "../lib/words";
  import type { HouseView, View } from "../protocol";
  import { useSession } from "../table/session.svelte";
  import { useHandling } from "./handling.svelte";
  import Line from "./Line.svelte";
  import { gainOf, rowMarks, tone } from "./scores";
  import type { Size } from "./sizes";

  interface Props {
    view: View;
    /** Null is the house. */
    seat: number | null;
    /** The seat that is shown at the bottom. */
    bottom: number;
    size: Size;
  }
  const { view, seat, bottom, size }: Props = $props();
  const session = useSession();
  const { draft } = useHandling();

  const player = $derived(seat === null ? undefined : view.seats[seat]);
  const { rows, down, score } = $derived(player ?? (view.house as HouseView));
  const mine = $derived(seat !== null && seat === view.seat);
  const places = $derived(view.rows.map((row) => row.size));
  const width = $derived(size.card + size.pitch * (Math.max(...places) - 1));
  const pending = $derived(!mine && down.length >= places.reduce((sum, count) => sum + count));
  const makes = $derived(score?.rows ?? (seat === null ? [] : session.frame?.rows[seat]));
  const marks = $derived(seat === null ? undefined : rowMarks(view, seat, bottom));
  const gain = $derived(seat === null ? undefined : gainOf(view, seat));
  const fantasyland = $derived(score ? score.fantasyland : player?.fantasyland);
</script>

<div
  class={["board", { mine, warned: mine && draft.preview?.foul }]}
  style:--card="{size.card}px"
  style:--pitch="{size.pitch}px"
  style:--flank="{(size.pitch * (Math.max(...places) - places[0])) / 2}px"
  style:width="{width}px"
>
  {#each view.rows as row, number (row.name)}
    <Line
      {row}
      {number}
      cards={rows[number]}
      makes={makes?.[number]}
      scored={score}
      mark={marks?.[number]}
      {mine}
      {pending}
      brief={width < 220}
    />
  {/each}
  <div class="flank left">
    {#if seat === view.seats.length - 1 && !view.house}<abbr title={t("the-button")}>D</abbr>{/if}
    {#if fantasyland}
      {const label = $derived(t(score ? "fantasyland-next" : "fantasyland-of", { count: fantasyland }))}
      <b class="fantasy" role="img" aria-label={label} title={label}>★{fantasyland}</b>
    {/if}
  </div>
  <div class="flank right">
    {#if gain !== undefined}
      <b class="gain {tone(gain)}">{gain > 0 ? "+" : ""}{shortAmount(gain)}</b>
    {:else if player?.bet}
      <span class="stake"><Chips amount={player.bet} unit={view.unit} /></span>
    {/if}
  </div>
  {#if score?.fouled}<b class="foul">{t("foul")}</b>{/if}
</div>

<style>
  .board {
    position: relative;
    flex: none;
    font-size: clamp(11px, var(--card) * 0.32, 19px);
  }
  .warned::before {
    content: "";
    position: absolute;
    inset: -5px -9px -1px;
    border-radius: 13px;
    background: #c2373055;
    box-shadow: 0 0 0 2px var(--bad);
  }
  .flank {
    position: absolute;
    top: 0;
    z-index: 1;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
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
  abbr {
    flex: none;
    width: 1.5em;
    border-radius: 50%;
    background: #fdfcf8;
    box-shadow: 0 1.5px 0 #a9a596;
    color: #171b22;
    font-size: 0.9em;
    font-weight: 800;
    line-height: 1.5;
    text-align: center;
    text-decoration: none;
  }
  .gain,
  .fantasy {
    padding: 0 0.3em;
    border-radius: 0.5em;
    background: #0e1419eb;
  }
  .fantasy {
    background: #8331c9;
    font-size: 0.85em;
  }
  .stake {
    font-size: min(1em, 14px);
  }
  .foul {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 3;
    padding: 0 0.5em;
    border: 2px solid #fff;
    border-radius: 0.3em;
    background: #c23730;
    font-size: 1.15em;
    letter-spacing: 0.1em;
    text-transform: uppercase;
    translate: -50% -50%;
    rotate: -9deg;
    animation: stamp 0.25s ease-in;
  }
  @keyframes stamp {
    from {
      scale: 2.5;
      opacity: 0;
    }
  }
</style>
