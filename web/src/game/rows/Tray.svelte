<!-- The cards in my hand. One that leaves keeps its place, so the rest do not move under a finger. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../lib/i18n.svelte";
  import { preferredOrder } from "../cardOrder";
  import { dealIn } from "../dealTransition";
  import { useScene } from "../scene";
  import { fitTray } from "./sizes";

  interface Props {
    cards: string[];
    /** Draws the card with this place in `cards`, or nothing for one that has left. */
    card: Snippet<[id: number]>;
    /** Lies under the cards. */
    children?: Snippet;
  }
  const { cards, card, children }: Props = $props();
  const scene = useScene();

  const deal = $derived(`${scene.hand?.number} ${cards.join("")}`);

  let width = $state(0);
  let height = $state(0);
  const { card: cardWidth, pitch, across } = $derived(fitTray(cards.length, width, height));
</script>

<div class="tray" role="group" aria-label={t("tray")} bind:clientWidth={width} bind:clientHeight={height}>
  {@render children?.()}
  <div class="places" style:--card="{cardWidth}px" style:--pitch="{pitch}px" style:--across={across}>
    {#each preferredOrder(cards) as id, place (`${deal} ${id}`)}
      <div class="place" in:dealIn|global={{ frame: scene.frame, from: { x: 0, y: -90 }, place }}>
        {@render card(id)}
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
    row-gap: var(--space-3);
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
