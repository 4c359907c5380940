<!-- The whole deck, a suit to a row. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { t } from "../lib/i18n.svelte";
  import type { GameInfo } from "../protocol";

  interface Props {
    game: GameInfo;
    used: string[];
    onpick: (card: string) => void;
  }
  const { game, used, onpick }: Props = $props();

  const FULL = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
  const deck = $derived((game.deck.length ? game.deck : FULL).toReversed());
  const count = (cards: string[], card: string): number => cards.filter((other) => other === card).length;
</script>

<div role="group" aria-label={t("deck")}>
  {#each "shdck" as suit (suit)}
    <div class="suit">
      {#each deck.filter((card) => card[1] === suit) as card, place (place)}
        {const gone = $derived(count(used, card) > (suit === "k" ? place : 0))}
        <button disabled={gone} onclick={() => onpick(card)}><Card {card} /></button>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role="group"] {
    --card: 100%;
    display: grid;
    gap: 3px;
  }
  .suit {
    display: grid;
    grid-template-columns: repeat(13, 1fr);
    gap: 2px;
  }
  .suit:empty {
    display: none;
  }
  button {
    border-radius: 4px;
  }
  :disabled {
    opacity: 0.15;
  }
</style>
