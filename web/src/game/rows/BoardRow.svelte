<!-- One row of a board: the cards that are set, mine that may still move, and the places left. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import type { Row, RowFoul, RowScore, Scored } from "../../protocol";
  import Card from "../../ui/cards/Card.svelte";
  import { dealIn } from "../dealTransition";
  import { useScene } from "../scene";
  import PlacedCard from "./PlacedCard.svelte";
  import type { RowEditor } from "./rowEditor";
  import RowHandName from "./RowHandName.svelte";
  import RowResult from "./RowResult.svelte";
  import { tone } from "./scores";

  interface Props {
    row: Row;
    number: number;
    cards: string[];
    makes?: RowScore;
    scored: Scored | null;
    /** Why this row fouls the hand, if it does. */
    foul?: RowFoul | null;
    /** What the row won. */
    mark?: number;
    mine: boolean;
    /** Whether its owner holds a whole hand that is not set yet. */
    pending: boolean;
    brief: boolean;
    editor?: RowEditor;
  }
  const { row, number, cards, makes, scored, foul, mark, mine, pending, brief, editor }: Props = $props();
  const scene = useScene();

  const held = $derived(editor?.draft.in(number) ?? []);
  const score = $derived(held.length ? editor?.draft.scoreOf(number) : makes);
  const worthNaming = $derived(
    score?.made && (score.made.category !== "high-card" || cards.length + held.length === row.size),
  );
  const from = $derived(scene.frame?.view.street === "scoring" ? undefined : { x: 0, y: -36 });
</script>

<div
  class={["board-row", { blamed: foul }]}
  role="group"
  aria-label={t(`row-${row.name}`)}
  data-row={row.name}
>
  {#if editor?.draft.cards.length}<editor.DropTarget zone={number} />{/if}
  <div class="places" style:--size={row.size}>
    {#each cards as card, place (card + place)}
      <div in:dealIn={{ frame: mine ? undefined : scene.frame, from, place }}>
        <PlacedCard {cards} {place} jokers={scored?.rows[number].jokers} dim={scored?.fouled} />
      </div>
    {/each}
    {#if editor}{#each held as id (id)}<editor.MovableCard {id} />{/each}{/if}
    {#each { length: row.size - cards.length - held.length }}
      {#if pending}
        <div aria-hidden="true"><Card card="??" dim /></div>
      {:else}
        <div class="empty"></div>
      {/if}
    {/each}
  </div>
  <div class="caption">
    <!-- A narrow board has no room for both, and a foul says the rest. -->
    {#if mark !== undefined && !(foul && brief)}
      {#key mark}
        <b class="mark tag {tone(mark)}">
          <RowResult gain={mark} house={Boolean(scene.frame?.view.house)} />
        </b>
      {/key}
    {/if}
    {#if foul}
      {const why = $derived(foul.beats ? t("tag-beats", { other: foul.beats }) : t("tag-unqualified"))}
      <b class="foul mark tag">{brief ? why : t("foul-because", { why })}</b>
    {:else if score && worthNaming}
      <RowHandName score={scored?.fouled ? { ...score, royalty: 0 } : score} {brief} />
    {/if}
  </div>
  {#if mine && !cards.length && !held.length}
    <span class="label" aria-hidden="true">{t(`row-${row.name}`)}</span>
  {/if}
</div>

<style>
  .board-row {
    position: relative;
    padding-bottom: var(--caption);
  }
  .blamed {
    border-radius: var(--radius-small);
    background: var(--foul);
    box-shadow: 0 0 0 2px var(--foul);
  }
  .places {
    position: relative;
    display: grid;
    grid-template-columns: repeat(calc(var(--size) - 1), var(--pitch)) var(--card);
    justify-content: center;
    height: calc(var(--card) * 1.4);
    pointer-events: none;
  }
  .empty {
    width: min(var(--card), var(--pitch) - 2px);
    border-radius: calc(var(--card) * 0.11);
    background: var(--hollow);
    box-shadow: inset 0 0 0 1px var(--hairline);
    justify-self: end;
    margin-right: var(--space-1);
  }
  .empty:last-child {
    width: min(var(--card), 100%);
    margin: 0;
  }
  .caption {
    position: absolute;
    inset: auto -2px 0;
    align-items: center;
    height: var(--caption);
    z-index: 2;
    display: flex;
    justify-content: center;
    gap: var(--space-1);
    font-size: max(var(--type-tiny), var(--caption) * 0.7);
    font-weight: 600;
    pointer-events: none;
  }
  .label {
    position: absolute;
    inset: 0 0 var(--caption);
    display: grid;
    place-items: center;
    font-size: var(--type-small);
    font-weight: 600;
    pointer-events: none;
    color: var(--on-cloth);
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .mark {
    flex: none;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--line);
    color: var(--paper);
    line-height: 1.3;
    animation: pop 0.3s ease-out;
  }
  .mark.good {
    background: var(--good);
    color: var(--night);
  }
  .mark.bad {
    background: var(--foul);
  }
  .foul {
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--foul);
    color: var(--foul);
  }
  @keyframes pop {
    from {
      scale: 2.2;
      opacity: 0;
    }
  }
</style>
