<!-- A past hand of a game that is set in rows. -->
<script lang="ts">
  import { cardsInHand } from "../../game/rows/rowEditor";
  import RowsTable from "../../game/rows/RowsTable.svelte";
  import ScoreSummary from "../../game/rows/ScoreSummary.svelte";
  import StatusLine from "../../game/rows/StatusLine.svelte";
  import Tray from "../../game/rows/Tray.svelte";
  import type { DealtOccupant } from "../../game/scene";
  import type { HandInfo, View } from "../../protocol";
  import Card from "../../ui/cards/Card.svelte";

  const { view, hand, players }: { view: View; hand: HandInfo; players: DealtOccupant[] } = $props();

  const cards = $derived(cardsInHand(view));
</script>

<RowsTable {view} {hand} {players}>
  {#snippet controls(bottom)}
    {#if cards.length}
      <Tray {cards}>{#snippet card(id)}<Card card={cards[id]} />{/snippet}</Tray>
    {:else}
      <ScoreSummary {view} {hand} seat={bottom} />
    {/if}
    <StatusLine />
  {/snippet}
</RowsTable>
