<!-- The rows of a live table, with the cards in my hand to set in them. -->
<script lang="ts">
  import DraftTray from "../../../game/rows/editing/DraftTray.svelte";
  import { editRows } from "../../../game/rows/editing/editRows";
  import RowsTable from "../../../game/rows/RowsTable.svelte";
  import type { Scoring } from "../../../game/rows/scores";
  import ScoreSummary from "../../../game/rows/ScoreSummary.svelte";
  import { loadFromTab, saveInTab } from "../../../lib/tabStorage";
  import { useLiveTable } from "../../../live/liveTable";
  import { dealtIn, occupants } from "../../../live/occupants";
  import type { HandInfo, View } from "../../../protocol";
  import PromptControls from "../controls/PromptControls.svelte";
  import SeatActions from "../controls/SeatActions.svelte";
  import { useTableUi } from "../tableUi.svelte";
  import DraftButtons from "./DraftButtons.svelte";
  import DraftStatus from "./DraftStatus.svelte";

  const { model, client } = useLiveTable();
  const { draft } = useTableUi();
  const editor = editRows(draft);

  const view = $derived(model.view as View);
  const hand = $derived(model.hand as HandInfo);
  const { asked, present } = $derived(model);
  const notDealtIn = $derived(
    [...occupants(model).values()]
      .filter(({ player }) => !hand.players.includes(player))
      .map(({ name }) => name),
  );

  let scoring = $state.raw(loadFromTab<Scoring>(`score ${client.tableId}`));
  $effect(() => {
    if (scoring?.view.result) saveInTab(`score ${client.tableId}`, scoring);
  });
</script>

<RowsTable {view} {hand} players={dealtIn(model, hand, view)} {notDealtIn} {editor} bind:scoring>
  {#snippet controls(bottom)}
    {#if asked && present && !draft.prompt}
      <div class="prompted">
        {#key asked.id}<PromptControls {asked} />{/key}
      </div>
    {:else}
      {#if draft.cards.length}
        <DraftTray />
      {:else}
        <ScoreSummary {view} {hand} seat={bottom} />
      {/if}
      <DraftStatus />
      {#if draft.cards.length && present}<DraftButtons />{:else}<SeatActions />{/if}
    {/if}
  {/snippet}
</RowsTable>

<style>
  .prompted {
    margin-top: auto;
  }
</style>
