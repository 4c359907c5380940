<!-- The controls under the table. It keeps its height from turn to turn, and grows only for a long result or list. -->
<script lang="ts">
  import HandResult from "../../../game/results/HandResult.svelte";
  import { t } from "../../../lib/i18n.svelte";
  import { linkTo } from "../../../lib/links";
  import { useLiveTable } from "../../../live/liveTable";
  import ShareLink from "../../../ui/ShareLink.svelte";
  import { useTableUi } from "../tableUi.svelte";
  import LatestNotice from "./LatestNotice.svelte";
  import { PreAction } from "./preAction.svelte";
  import PreActionButtons from "./PreActionButtons.svelte";
  import PromptControls from "./PromptControls.svelte";
  import RecentMoves from "./RecentMoves.svelte";
  import SeatActions from "./SeatActions.svelte";

  const { model, client } = useLiveTable();
  const { selection } = useTableUi();
  const preAction = new PreAction(model, client);
  const { asked, view, table, me, present } = $derived(model);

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
    {#if selection.unshown.length && table.stage !== "over"}
      <button class="button small reveal" onclick={reveal}>
        {t("show-cards", { count: selection.selected.length })}
      </button>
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
    gap: 6px;
    width: min(100%, 560px);
    min-height: 140px;
    max-height: 70%;
    margin: 0 auto;
    padding: 2px 8px 8px;
  }
  .reveal,
  .straddle {
    flex: none;
    align-self: center;
    min-height: 32px;
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .control-panel {
      min-height: 160px;
      padding-bottom: 20px;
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
