<!-- Places for cards. A tap on an empty one makes the deck fill this group; a tap on a card takes it back. -->
<script lang="ts">
  import { t } from "./text";
  import Card from "../../ui/cards/Card.svelte";

  interface Props {
    label: string;
    cards: string[];
    size: number;
    active: boolean;
    onactive: () => void;
  }
  let { label, cards = $bindable(), size, active, onactive }: Props = $props();

  function choose(place: number): void {
    cards = cards.filter((_, at) => at !== place);
    onactive();
  }
</script>

<div role="group" aria-label={label}>
  {#each { length: size }, place}
    {const card = $derived(cards.at(place))}
    {const next = $derived(active && place === cards.length)}
    <!-- One button for both, so that the focus stays when a card is taken back. Tab stops at one empty place. -->
    <button
      class={{ empty: !card, next }}
      aria-pressed={card ? undefined : next}
      tabindex={place > cards.length ? -1 : 0}
      onclick={() => choose(place)}
    >
      <span class="unseen">{t(card ? "take-back" : "add-card")}</span>
      {#if card}<Card {card} />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    --card: 30px;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  button {
    position: relative;
    width: var(--card);
    aspect-ratio: 5 / 7;
    border-radius: 4px;
  }
  .empty {
    border: 1.5px dashed var(--faint);
  }
  .next {
    border: 2px solid var(--gold);
    background: var(--deep-gold);
  }
  @media (min-width: 1000px) {
    div {
      --card: 42px;
      gap: var(--space-2);
    }
  }
</style>
