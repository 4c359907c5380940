<!-- A few cards side by side, within a line of text. -->
<script lang="ts">
  import Card from "./Card.svelte";

  const { cards, width = "22px" }: { cards: string[]; width?: string } = $props();
</script>

<span style:--card={width}>
  {#each cards as card, place (place)}<Card {card} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: calc(var(--card) * 0.07);
    vertical-align: middle;
  }
</style>
