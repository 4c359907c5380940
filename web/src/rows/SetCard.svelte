<!-- A card in a row. Once the hand is scored, a joker shows as what it became, under a star. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { t } from "../lib/i18n.svelte";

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

<span class={["set", { became }]}>
  {#if became}<i role="img" aria-label={t("joker")}>★</i>{/if}
  <Card card={became ?? cards[place]} {dim} />
</span>

<style>
  .set {
    position: relative;
    display: block;
    width: var(--card);
    border-radius: 11% / 7.86%;
  }
  .became::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: #a04cf022;
    box-shadow: inset 0 0 0 2px #a04cf0;
  }
  i {
    position: absolute;
    top: -4px;
    right: -2px;
    z-index: 1;
    width: 1.3em;
    border-radius: 50%;
    background: #8331c9;
    color: #fff;
    font-size: max(9px, var(--card) * 0.26);
    font-style: normal;
    line-height: 1.3;
    text-align: center;
  }
</style>
