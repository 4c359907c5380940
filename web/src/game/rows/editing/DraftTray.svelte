<!-- The cards in my hand that I have not yet put in a row. -->
<script lang="ts">
  import Tray from "../Tray.svelte";
  import { useCardInput } from "./cardInput.svelte";
  import { TRAY } from "./draft.svelte";
  import DropTarget from "./DropTarget.svelte";
  import MovableCard from "./MovableCard.svelte";

  const { draft } = useCardInput();
</script>

<Tray cards={draft.cards}>
  <DropTarget zone={TRAY} />
  {#snippet card(id)}{#if draft.zoneOf(id) === TRAY}<MovableCard {id} />{/if}{/snippet}
</Tray>
