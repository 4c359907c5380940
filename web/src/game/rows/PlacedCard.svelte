<!-- A card in a row. Once the hand is scored, a joker shows as what it became. -->
<script lang="ts">
  import Card from "../../ui/cards/Card.svelte";

  interface Props {
    cards: string[];
    place: number;
    jokers?: string[];
    dim?: boolean;
  }
  const { cards, place, jokers = [], dim = false }: Props = $props();

  const earlier = $derived(cards.slice(0, place).filter((card) => card === "Jk").length);
  const became = $derived(cards[place] === "Jk" ? jokers[earlier] : undefined);
</script>

<Card card={became ?? cards[place]} wild={Boolean(became)} {dim} />
