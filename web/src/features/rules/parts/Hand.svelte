<!-- Cards with a caption under them. -->
<script lang="ts">
  import Card from "../../../ui/cards/Card.svelte";

  interface Props {
    cards: string[];
    caption?: string;
    /** Whether the card at this place is dimmed. */
    dim?: (card: string, place: number) => boolean;
  }
  const { cards, caption, dim }: Props = $props();
</script>

<figure>
  <div>
    {#each cards as card, place (place)}<Card {card} dim={dim?.(card, place)} />{/each}
  </div>
  {#if caption}<figcaption>{caption}</figcaption>{/if}
</figure>

<style>
  figure {
    flex: none;
    max-width: 100%;
    margin: 0;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  figcaption {
    /* As wide as the cards, and no wider. */
    width: 0;
    min-width: max(100%, 6.4em);
    margin-top: var(--space-2);
    font-size: var(--type-note);
    line-height: 1.25;
    color: var(--quiet);
  }
</style>
