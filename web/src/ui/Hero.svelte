<!-- A page's opening panel: its main message beside a fan of cards. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Card from "./cards/Card.svelte";

  const { cards, children }: { cards: string[]; children: Snippet } = $props();
</script>

<section class="dark">
  <div class="spread" aria-hidden="true">
    {#each cards as card, place (place)}
      <div style:rotate="{(place - (cards.length - 1) / 2) * 11}deg"><Card {card} /></div>
    {/each}
  </div>
  <div class="words">{@render children()}</div>
</section>

<style>
  section {
    --card: 58px;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-8);
    padding: var(--space-8) var(--space-7) var(--space-7);
    border-radius: calc(2 * var(--radius));
    background: radial-gradient(ellipse at 50% 25%, var(--cloth));
    box-shadow: var(--rim);
    text-align: center;
  }
  .spread {
    display: flex;
  }
  .spread div {
    margin: 0 calc(var(--card) * -0.3);
    transform-origin: 50% 150%;
  }
  .words {
    display: grid;
    justify-items: center;
    gap: var(--space-5);
    max-width: 28em;
    text-wrap: balance;
  }
  .words :global(.button) {
    width: min(100%, 320px);
    min-height: 52px;
    margin-top: var(--space-2);
  }
  @media (min-width: 700px) and (min-height: 560px) {
    section {
      --card: 92px;
      gap: var(--space-9);
      padding: var(--space-9) var(--space-8) var(--space-9);
    }
  }
  @media (max-height: 500px) and (min-width: 560px) {
    section {
      grid-template-columns: 250px auto;
      align-items: center;
    }
  }
</style>
