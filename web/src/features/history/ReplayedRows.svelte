<!-- A past hand of a game that is set in rows. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import DraftTray from "../../game/rows/editing/DraftTray.svelte";
  import { cardsInHand, type RowEditor } from "../../game/rows/rowEditor";
  import RowsTable from "../../game/rows/RowsTable.svelte";
  import ScoreSummary from "../../game/rows/ScoreSummary.svelte";
  import StatusLine from "../../game/rows/StatusLine.svelte";
  import Tray from "../../game/rows/Tray.svelte";
  import type { DealtOccupant } from "../../game/scene";
  import type { HandInfo, View } from "../../protocol";
  import Card from "../../ui/cards/Card.svelte";

  interface Props {
    view: View;
    hand: HandInfo;
    players: DealtOccupant[];
    turn?: { controls: Snippet; editor: RowEditor };
  }
  const { view, hand, players, turn }: Props = $props();

  const cards = $derived(cardsInHand(view));
</script>

<RowsTable {view} {hand} {players} editor={turn?.editor}>
  {#snippet controls(bottom)}
    {#if turn}
      <DraftTray />
    {:else if cards.length}
      <Tray {cards}>{#snippet card(id)}<Card card={cards[id]} />{/snippet}</Tray>
    {:else}
      <ScoreSummary {view} {hand} seat={bottom} />
    {/if}
    <StatusLine />
    {@render turn?.controls()}
  {/snippet}
</RowsTable>
