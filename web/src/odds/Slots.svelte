<!-- Places for cards. A tap on an empty one makes the deck fill this group; a tap on a card takes it back. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { t } from "../lib/i18n.svelte";
  import { cardName } from "../lib/words";

  interface Props {
    label: string;
    cards: string[];
    size: number;
    active: boolean;
    onactive: () => void;
  }
  let { label, cards = $bindable(), size, active, onactive }: Props = $props();

  function takeBack(place: number): void {
    cards = cards.toSpliced(place, 1);
    onactive();
  }
</script>

<div role="group" aria-label={label}>
  {#each { length: size }, place}
    {#if cards[place]}
      <button aria-label={t("take-back", { card: cardName(cards[place]) })} onclick={() => takeBack(place)}>
        <Card card={cards[place]} />
      </button>
    {:else}
      {const next = $derived(active && place === cards.length)}
      <button class={["empty", { next }]} aria-label={t("add-card")} aria-pressed={next} onclick={onactive}
      ></button>
    {/if}
  {/each}
</div>

<style>
  div {
    --card: 30px;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  button {
    width: var(--card);
    aspect-ratio: 5 / 7;
    border-radius: 4px;
  }
  .empty {
    border: 1.5px dashed #5d7088;
  }
  .next {
    border: 2px solid var(--gold);
    background: #f2c14e22;
  }
  @media (min-width: 700px) {
    div {
      --card: 44px;
      gap: 4px;
    }
  }
</style>
