<!-- The whole deck, a suit to a row. It is one stop for Tab, and the arrows move within it. -->
<script lang="ts">
  import { t } from "./text";
  import { clamp } from "../../lib/numbers";
  import type { GameInfo } from "../../protocol";
  import Card from "../../ui/cards/Card.svelte";

  interface Props {
    game: GameInfo;
    used: string[];
    onpick: (card: string) => void;
  }
  const { game, used, onpick }: Props = $props();

  const FULL = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
  const deck = $derived([...(game.deck.length ? game.deck : FULL)].reverse());
  const cards = $derived([..."shdck"].flatMap((suit) => deck.filter((card) => card[1] === suit)));
  const across = $derived(deck.filter((card) => card[1] === "s").length);
  let current = $state(0);

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!by) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[clamp(current + by, 0, cards.length - 1)].focus();
  }
</script>

<div role="toolbar" aria-label={t("deck")} tabindex="-1" style:--across={across} onkeydown={move}>
  {#each cards as card, place (place)}
    <!-- The second joker is used up only after the first. -->
    {const gone = $derived(used.filter((one) => one === card).length > place - cards.indexOf(card))}
    <button
      aria-disabled={gone}
      tabindex={place === current ? 0 : -1}
      onfocus={() => (current = place)}
      onclick={() => gone || onpick(card)}
    >
      <Card {card} />
    </button>
  {/each}
</div>

<style>
  div {
    --card: 100%;
    display: grid;
    grid-template-columns: repeat(var(--across), 1fr);
    gap: var(--space-1) var(--space-1);
  }
  /* Thirteen cards of a finger's width need part of a phone's margins. */
  @media (max-width: 380px) {
    div {
      margin-inline: -6px;
    }
  }
  button {
    border-radius: 4px;
  }
  [aria-disabled="true"] :global(svg) {
    opacity: 0.15;
  }
</style>
