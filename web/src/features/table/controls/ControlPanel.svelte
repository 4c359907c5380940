<!-- The controls under the table. It keeps its height from turn to turn, and grows only for a long result or list. -->
<script lang="ts">
  import HandResult from "../../../game/results/HandResult.svelte";
  import { GAMES } from "../../../lib/catalogue";
  import { t } from "../../../lib/i18n.svelte";
  import { linkTo } from "../../../lib/links";
  import { useLiveTable } from "../../../live/liveTable";
  import ShareLink from "../../../ui/ShareLink.svelte";
  import { useTableUi } from "../tableUi.svelte";
  import LatestNotice from "./LatestNotice.svelte";
  import Outs from "./Outs.svelte";
  import { PreAction } from "./preAction.svelte";
  import PreActionButtons from "./PreActionButtons.svelte";
  import PromptControls from "./PromptControls.svelte";
  import RecentMoves from "./RecentMoves.svelte";
  import SeatActions from "./SeatActions.svelte";

  const { model, client } = useLiveTable();
  const { selection, allIn } = useTableUi();
  const preAction = new PreAction(model, client);
  const { asked, view, table, me, present } = $derived(model);
  const drawing = $derived(allIn.hands.filter(({ outs }) => outs.length));
  const mayShow = $derived(selection.unshown.length > 0 && table.stage !== "over");
  const mayHuntRabbit = $derived.by(() => {
    if (!table.settings.rabbit_hunt || !view?.result || view.seat === null || view.rabbit.length)
      return false;
    return view.boards[0].length < (GAMES.get(view.game)?.board ?? 0);
  });

  function huntRabbit(): void {
    if (model.hand) void client.attempt({ kind: "rabbit", hand: model.hand.number });
  }

  async function reveal(): Promise<void> {
    const { hand } = model;
    if (hand && (await client.send({ kind: "reveal", hand: hand.number, cards: selection.selected })))
      selection.selected = [];
  }
</script>

<div class="control-panel" role="group" aria-label={t("my-controls")} tabindex="-1" data-rest>
  {#if asked && present}
    <RecentMoves />
    {#key asked.id}<PromptControls {asked} />{/key}
  {:else}
    {#if table.stage === "waiting" && (me.host || present) && !table.players.some(({ invited }) => invited)}
      <p class="quiet">{t("invite-hint")}</p>
      {#await linkTo(`/t/${client.tableId}`) then link}<ShareLink {link} code={false} />{/await}
    {:else if view?.awards.length}
      <HandResult {view} />
    {:else if drawing.length}
      <Outs hands={drawing} />
    {:else}
      <!-- At the top, away from where the buttons of a turn were and will be. -->
      {#if present && preAction.possible && !table.settings.slow}<PreActionButtons {preAction} />{/if}
      {#if present && table.settings.straddles && table.stakes.big_blind && table.stage === "playing"}
        <button
          class="button small straddle"
          aria-pressed={me.straddles}
          onclick={() => client.send({ kind: "straddle", on: !me.straddles })}
        >
          {t("straddle-next")}
        </button>
      {/if}
      <RecentMoves />
      <LatestNotice />
    {/if}
    <SeatActions />
    {#if mayShow || mayHuntRabbit}
      <div class="row wrap afterwards">
        {#if mayShow}
          <button class="button small reveal" onclick={reveal}>
            {t("show-cards", { count: selection.selected.length })}
          </button>
        {/if}
        {#if mayHuntRabbit}<button class="button small" onclick={huntRabbit}>{t("hunt-rabbit")}</button>{/if}
      </div>
    {/if}
  {/if}
</div>

<style>
  .control-panel {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: flex-end;
    gap: var(--space-3);
    width: min(100%, 560px);
    min-height: 140px;
    max-height: 70%;
    margin: 0 auto;
    padding: var(--space-1) var(--space-4) var(--space-4);
  }
  .afterwards {
    flex: none;
    justify-content: center;
  }
  .afterwards button,
  .straddle {
    flex: none;
    align-self: center;
    min-height: 32px;
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .control-panel {
      min-height: 160px;
      padding-bottom: var(--space-7);
    }
  }
  @media (max-height: 500px) and (min-width: 560px) {
    .control-panel {
      width: 250px;
      max-height: none;
      font-size: var(--type-label);
    }
  }
</style>
