<!-- The cards in my hand. One that leaves keeps its place, so the rest do not move under a finger. -->
<script lang="ts">
  import Card from "../../ui/cards/Card.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { dealIn } from "../dealTransition";
  import { useSession } from "../../live/session.svelte";
  import { TRAY } from "../../features/table/rows/draft.svelte";
  import { useCardInput } from "../../features/table/rows/cardInput.svelte";
  import MovableCard from "../../features/table/rows/MovableCard.svelte";
  import { fitTray } from "./sizes";
  import DropTarget from "../../features/table/rows/DropTarget.svelte";

  const session = useSession();
  const { draft } = useCardInput();

  let width = $state(0);
  let height = $state(0);
  const { card, pitch, across } = $derived(fitTray(draft.cards.length, width, height));
</script>

<div class="tray" role="group" aria-label={t("tray")} bind:clientWidth={width} bind:clientHeight={height}>
  {#if session.live}<DropTarget zone={TRAY} />{/if}
  <div class="places" style:--card="{card}px" style:--pitch="{pitch}px" style:--across={across}>
    {#each draft.order as id, place (`${draft.deal} ${id}`)}
      <div class="place" in:dealIn|global={{ frame: session.frame, from: { x: 0, y: -90 }, place }}>
        {#if !session.live}<Card card={draft.cards[id]} />{:else if draft.zoneOf(id) === TRAY}<MovableCard
            {id}
          />{/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .tray {
    position: relative;
    flex: 1;
    user-select: none;
  }
  .places {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: repeat(var(--across), var(--pitch));
    place-content: center;
    row-gap: 6px;
    padding-right: max(0px, var(--card) - var(--pitch));
    pointer-events: none;
  }
  .place {
    height: calc(var(--card) * 1.4);
  }
  .place:not(:has(*)) {
    width: min(var(--card), var(--pitch) - 2px);
    border-radius: calc(var(--card) * 0.11);
    box-shadow: inset 0 0 0 1px var(--hairline);
  }
</style>
