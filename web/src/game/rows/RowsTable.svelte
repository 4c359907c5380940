<!-- The table of the games that are set in rows: open-face, and Pai Gow against the house. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Cards from "../../ui/cards/Cards.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { nameOf } from "../../lib/text";
  import type { HandInfo, View } from "../../protocol";
  import PromptControls from "../../features/table/controls/PromptControls.svelte";
  import SeatActions from "../../features/table/controls/SeatActions.svelte";
  import NamePlate from "../NamePlate.svelte";
  import { useSession } from "../../live/session.svelte";
  import DraftButtons from "../../features/table/rows/DraftButtons.svelte";
  import Boards from "./Boards.svelte";
  import FantasylandBanner from "./FantasylandBanner.svelte";
  import { CardInput, provideCardInput } from "../../features/table/rows/cardInput.svelte";
  import { saveInTab, loadFromTab } from "../../lib/tabStorage";
  import type { Scoring } from "./scores";
  import ScoreSheet from "./ScoreSheet.svelte";
  import { dealtIn, notDealtIn } from "../../features/table/rows/seats";
  import DraftStatus from "../../features/table/rows/DraftStatus.svelte";
  import ScoreSummary from "./ScoreSummary.svelte";
  import Tray from "./Tray.svelte";

  const session = useSession();
  const { draft } = provideCardInput(new CardInput(session));
  const sideways = new MediaQuery(
    "(min-width: 700px) and (max-height: 700px), (min-width: 560px) and (max-height: 500px)",
  );

  const view = $derived(session.view as View);
  const hand = $derived(session.hand as HandInfo);
  const { asked, own, present } = $derived(session);
  const dealt = $derived(dealtIn(session, hand, view));
  const rail = $derived(notDealtIn(session, hand));

  let scoring = $state.raw(session.live ? loadFromTab<Scoring>(`score ${session.id}`) : undefined);
  let reading = $state.raw<Scoring>();
  // From the first points on, the score is this hand's, and an open sheet follows it.
  const isScored = $derived(view.street === "scoring");
  $effect(() => {
    if (!isScored) return;
    const latest = { view, hand, named: session.frame?.rows };
    scoring = latest;
    if (untrack(() => reading?.hand.number) === hand.number) reading = latest;
    if (session.live && view.result) saveInTab(`score ${session.id}`, latest);
  });
</script>

<div class={["rows-table", { sideways: sideways.current }]}>
  <div class="top">
    {#if rail.length}
      <p class="rail name one-line">{t("not-dealt-in", { names: rail.map(nameOf).join(", ") })}</p>
    {/if}
    {#key hand.number}<Boards {view} {dealt} sideways={sideways.current} />{/key}
  </div>
  <div
    class={["side", { tall: own?.fantasyland }]}
    role="group"
    aria-label={t("my-controls")}
    tabindex="-1"
    data-rest
  >
    <div class="row bar">
      <div class="fixed"><NamePlate who={dealt[0]} /></div>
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
    {#if asked && present && !draft.prompt}
      <div class="prompted">
        {#key asked.id}<PromptControls {asked} />{/key}
      </div>
    {:else}
      {#if draft.cards.length}
        <Tray />
      {:else}
        <ScoreSummary {view} {hand} seat={dealt[0].seat} />
      {/if}
      <!-- A score against three opponents needs its line too. -->
      {#if view.house || !view.result || view.seats.length < 4}<DraftStatus />{/if}
      {#if draft.cards.length && present && session.live}<DraftButtons />{:else}<SeatActions />{/if}
    {/if}
  </div>
</div>
<FantasylandBanner />
{#if reading}<ScoreSheet {...reading} onclose={() => (reading = undefined)} />{/if}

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
    gap: 4px;
    width: min(100%, 560px);
    height: 208px;
    margin: 0 auto;
    padding: 4px 8px 8px;
  }
  .tall {
    height: 258px;
  }
  .bar {
    flex: none;
    gap: 6px;
  }
  .thrown {
    justify-content: flex-end;
    gap: 5px;
    color: var(--quiet);
    font-size: var(--type-small);
  }
  .thrown div {
    display: flex;
  }
  .prompted {
    margin-top: auto;
  }
  .top {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .rail {
    flex: none;
    padding: 0 10px;
    text-align: center;
    color: var(--quiet);
    font-size: var(--type-small);
  }
  @media (min-width: 700px) and (min-height: 701px) {
    .side {
      gap: 8px;
      height: 238px;
      padding-bottom: 14px;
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
    margin-top: 4px;
  }
</style>
