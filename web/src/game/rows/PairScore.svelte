<!-- Two hands face to face, item by item. The figures are what the one on the left gains. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { amount, cardsText, handName, signed } from "../../lib/text";
  import type { HouseView, Settled } from "../../protocol";
  import { sideName, useScene } from "../scene";
  import { whyFoul } from "./fouls";
  import PlacedCard from "./PlacedCard.svelte";
  import RowResult from "./RowResult.svelte";
  import { tone, type Scoring } from "./scores";

  const { view, hand, named, pair }: Scoring & { pair: Settled } = $props();
  const scene = useScene();

  const seats = $derived([pair.seat, pair.against]);
  const sides = $derived(seats.map((seat) => (seat === null ? (view.house as HouseView) : view.seats[seat])));
  const names = $derived(seats.map((seat) => sideName(scene, hand, seat)));
</script>

{#snippet item(label: string, gain: number, note = "", sum = false)}
  <p class={["item row", { sum }]}>
    <span class="grow">{label} <span class="quiet">{note}</span></span>
    <b class={tone(gain)}>{signed(gain)}</b>
  </p>
{/snippet}

<section aria-label={names.join(" – ")}>
  <header class="across">
    {#each sides as { score }, side (side)}
      <div class={["side", { right: side }]}>
        <b class="one-line">{names[side]}</b>
        {#if score?.fouled}<span class="tag foul">{t("foul")}</span>{/if}
        {#if score?.fantasyland}
          <span class="tag">{t("fantasyland-of", { count: score.fantasyland })}</span>
        {:else if score?.stays}
          <span class="quiet">{t("no-more-stays")}</span>
        {/if}
      </div>
    {/each}
  </header>
  {#each view.rows as { name }, row (name)}
    {const won = $derived(pair.rows[row])}
    <div class="across" role="group" aria-label={t(`row-${name}`)}>
      {#each sides as { score, rows }, side (side)}
        {const { made, royalty, jokers } = $derived(
          score?.rows[row] ?? { made: null, royalty: 0, jokers: [] },
        )}
        {const cards = $derived(made?.cards.length === rows[row].length ? made.cards : rows[row])}
        {const foul = $derived(whyFoul(view.rows[row], named?.[seats[side] ?? -1]?.[row]))}
        <div class={["side", { right: side }]}>
          <div class={["cards", { blamed: foul }]}>
            {#each cards.keys() as place (place)}<PlacedCard
                {cards}
                {place}
                {jokers}
                dim={score?.fouled}
              />{/each}
          </div>
          <p>
            {made ? handName(made) : ""}
            {#if royalty && !score?.fouled}<b class="royalty">+{royalty}</b>{/if}
          </p>
          {#if foul}<p class="why">{t("foul-because", { why: foul })}</p>{/if}
          {#if jokers.length}
            <p class="jokers">{t("joker-became", { count: jokers.length, cards: cardsText(jokers) })}</p>
          {/if}
        </div>
      {/each}
      <b class="won {tone(won)}"><RowResult gain={won} house={Boolean(view.house)} /></b>
    </div>
  {/each}
  {#if view.house}
    {#if pair.copies.length}<p class="item quiet">{t("tie-to-house")}</p>{/if}
    {#if pair.commission}
      {@render item(t("move-stake"), pair.chips + pair.commission)}
      {@render item(t("commission"), -pair.commission)}
    {/if}
    {@render item(t("against-house", { outcome: pair.points }), pair.chips, "", true)}
  {:else}
    {const [ours, theirs] = $derived(sides.map(({ score }) => score?.royalties ?? 0))}
    {#if pair.scoop}{@render item(t("scoop"), pair.scoop)}{/if}
    {#if ours || theirs}{@render item(t("royalties"), pair.royalties, `${ours} − ${theirs}`)}{/if}
    {@render item(t("ledger-points"), pair.points, "", true)}
    {#if !view.for_points}
      {const note = $derived(pair.capped ? t("capped") : t("stakes-point", { amount: amount(view.unit) }))}
      {@render item(t("chips-paid"), pair.chips, note)}
    {/if}
  {/if}
</section>

<style>
  section {
    --card: clamp(23px, 7.4vw - 4px, 34px);
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--night);
    font-size: var(--type-label);
  }
  .across {
    display: grid;
    grid-template-columns: 1fr 30px 1fr;
    align-items: start;
  }
  .side {
    display: grid;
    grid-row: 1;
    justify-items: start;
    gap: var(--space-1);
  }
  .right {
    grid-column: 3;
    justify-items: end;
    text-align: right;
  }
  .side > * {
    max-width: 100%;
  }
  .side p {
    color: var(--quiet);
    font-size: var(--type-small);
    line-height: 1.2;
  }
  .side .jokers {
    color: var(--pale-purple);
  }
  .side .why {
    color: var(--bad);
    font-weight: 700;
  }
  .blamed {
    border-radius: 3px;
    box-shadow: 0 0 0 2px var(--bad);
  }
  .cards {
    display: flex;
    gap: var(--space-1);
  }
  .won {
    grid-area: 1 / 2;
    line-height: calc(var(--card) * 1.4);
    text-align: center;
  }
  .royalty {
    color: var(--gold);
  }
  .tag {
    padding: 0 var(--space-3);
    border-radius: var(--radius-small);
    background: var(--purple);
    font-size: var(--type-small);
    font-weight: 700;
  }
  .foul {
    background: var(--foul);
  }
  .item {
    line-height: 1.1;
  }
  .sum {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-weight: 800;
  }
</style>
