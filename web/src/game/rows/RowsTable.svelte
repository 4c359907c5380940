<!-- The table of the games that are set in rows: open-face, and Pai Gow against the house. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../../lib/i18n.svelte";
  import type { HandInfo, View } from "../../protocol";
  import Cards from "../../ui/cards/Cards.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import NamePlate from "../NamePlate.svelte";
  import { useScene, type DealtOccupant } from "../scene";
  import SpeechBubble from "../SpeechBubble.svelte";
  import Boards from "./Boards.svelte";
  import FantasylandBanner from "./FantasylandBanner.svelte";
  import PairScores from "./PairScores.svelte";
  import type { RowEditor } from "./rowEditor";
  import type { Scoring } from "./scores";

  interface Props {
    view: View;
    hand: HandInfo;
    /** By seat. */
    players: DealtOccupant[];
    /** The names of those who have a chair and no cards. */
    notDealtIn?: string[];
    editor?: RowEditor;
    /** The latest score, which can still be opened during the next hand. */
    scoring?: Scoring;
    /** What goes under the plate of the seat at the bottom. */
    controls: Snippet<[bottom: number]>;
  }
  let { view, hand, players, notDealtIn = [], editor, scoring = $bindable(), controls }: Props = $props();
  const scene = useScene();
  const sideways = new MediaQuery(
    "(min-width: 700px) and (max-height: 700px), (min-width: 560px) and (max-height: 500px)",
  );

  const own = $derived(view.seat === null ? undefined : view.seats[view.seat]);
  // Clockwise from me; for one who looks on, from the first chair, so that nobody moves about.
  const bottom = $derived(view.seat ?? hand.chairs.indexOf(Math.min(...hand.chairs)));
  const dealt = $derived([...players.slice(bottom), ...players.slice(0, bottom)]);

  let reading = $state.raw<Scoring>();
  // From the first points on, the score is this hand's, and an open sheet follows it.
  const isScored = $derived(view.street === "scoring");
  $effect(() => {
    if (!isScored) return;
    const latest = { view, hand, named: scene.frame?.rows };
    scoring = latest;
    if (untrack(() => reading?.hand.number) === hand.number) reading = latest;
  });
</script>

<div class={["rows-table", { sideways: sideways.current }]}>
  <div class="top">
    {#if notDealtIn.length}
      <p class="not-dealt-in name one-line">{t("not-dealt-in", { names: notDealtIn.join(", ") })}</p>
    {/if}
    {#key hand.number}<Boards {view} {dealt} sideways={sideways.current} {editor} />{/key}
  </div>
  <div
    class={["side", { tall: own?.fantasyland }]}
    role="group"
    aria-label={t("my-controls")}
    tabindex="-1"
    data-rest
  >
    <div class="row bar">
      <div class="fixed who"><NamePlate who={dealt[0]} /><SpeechBubble who={dealt[0]} align="start" /></div>
      <div class="row grow thrown">
        {#if own?.thrown.length}
          <span aria-hidden="true">{t("thrown")}</span>
          <div class="fixed" role="group" aria-label={t("thrown")}>
            <Cards cards={own.thrown} width="21px" />
          </div>
        {/if}
      </div>
      {#if scoring}
        <button class={["button small fixed", { primary: isScored }]} onclick={() => (reading = scoring)}>
          {t("score")}
        </button>
      {/if}
    </div>
    {@render controls(bottom)}
  </div>
</div>
<FantasylandBanner />
{#if reading}
  <Sheet title={t("score-of-hand", { number: reading.hand.number })} onclose={() => (reading = undefined)}>
    <PairScores {...reading} />
  </Sheet>
{/if}

<style>
  .rows-table {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  /* Its height is fixed for the hand, so the rows do not jump from turn to turn. */
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-2);
    width: min(100%, 560px);
    height: 208px;
    margin: 0 auto;
    padding: var(--space-2) var(--space-4) var(--space-4);
  }
  .tall {
    height: 258px;
  }
  .bar {
    flex: none;
    gap: var(--space-3);
  }
  .who {
    position: relative;
  }
  .thrown {
    justify-content: flex-end;
    gap: var(--space-2);
    color: var(--quiet);
    font-size: var(--type-small);
  }
  .thrown div {
    display: flex;
  }

  .top {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .not-dealt-in {
    flex: none;
    padding: 0 var(--space-4);
    text-align: center;
    color: var(--quiet);
    font-size: var(--type-small);
  }
  @media (min-width: 700px) and (min-height: 701px) {
    .side {
      gap: var(--space-4);
      height: 238px;
      padding-bottom: var(--space-5);
    }
    .tall {
      width: min(100%, 1040px);
    }
    .tall > :global(:not(.tray)) {
      align-self: center;
      width: 544px;
    }
  }
  .sideways {
    flex-direction: row;
  }
  .sideways .side {
    width: clamp(250px, 35%, 380px);
    height: auto;
    font-size: var(--type-label);
  }
  .sideways .bar {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
  }
  .sideways .thrown {
    flex-basis: 100%;
    order: 1;
  }
  .sideways .thrown div {
    margin-top: var(--space-2);
  }
</style>
