<!-- Each share of each pot: who won it, and with which cards. -->
<script lang="ts">
  import { GAMES } from "../../lib/catalogue";
  import { t } from "../../lib/i18n.svelte";
  import { amount } from "../../lib/text";
  import type { Awarded, Frame } from "../../protocol";
  import Cards from "../../ui/cards/Cards.svelte";
  import { potName } from "../eventText";
  import { fullName, madeOn } from "../handNames";

  const { frame, nameAt }: { frame: Frame; nameAt: (seat: number) => string } = $props();
  const { view } = $derived(frame);

  const splits = $derived((GAMES.get(view.game)?.halves.length ?? 1) > 1);

  function partName(award: Awarded): string {
    const name = potName(award, view.pots.length, view.boards.length);
    return award.shares.length > 1 ? `${name}, 1/${award.shares.length}` : name;
  }

  function whyUnseen({ pot }: Awarded): string {
    if (view.pots[pot]?.seats.some((seat) => view.seats[seat].last === "muck")) return t("won-others-mucked");
    return t(view.awards.some(({ shares }) => shares[0].made) ? "won-alone" : "won-unseen");
  }
</script>

<ul aria-label={t("results")}>
  {#each view.awards as award, place (place)}
    {#each award.shares as { seat, made, amount: chips } (seat)}
      <li>
        <p class="who row">
          <b class="name one-line">{nameAt(seat)}</b><b class="chips-won fixed">{amount(chips)}</b>
        </p>
        <p class="hand">
          <span class="part">{partName(award)}</span>
          <span>{made ? fullName(made, madeOn(frame, award.run).flat()) : whyUnseen(award)}</span>
          {#if made && splits && !award.half}<span>({t("no-low")})</span>{/if}
        </p>
        {#if made}<div class="cards"><Cards cards={made.cards} width="var(--small-card)" /></div>{/if}
      </li>
    {/each}
  {/each}
</ul>

<style>
  ul {
    --small-card: 21px;
    display: grid;
    gap: var(--space-1);
    font-size: var(--type-note);
    line-height: 1.2;
  }
  li {
    display: grid;
    grid-template: "who cards" "hand cards" / 1fr auto;
    align-items: center;
    column-gap: var(--space-2);
    padding: 1px var(--space-2) 1px var(--space-4);
    border-radius: var(--radius-small);
    background: var(--share-fill, var(--panel));
  }
  .who {
    grid-area: who;
    gap: var(--space-3);
  }
  .chips-won,
  .part {
    color: var(--gold);
  }
  .hand {
    grid-area: hand;
    color: var(--quiet);
    font-size: var(--type-small);
  }
  .hand span {
    display: inline-block;
  }
  .part {
    margin-right: 0.3em;
  }
  .cards {
    display: flex;
    grid-area: cards;
  }
  @media (min-width: 560px) and (max-height: 500px) {
    li {
      --small-card: 26px;
      grid-template-areas: "who who" "hand hand" "cards cards";
      row-gap: var(--space-1);
      padding-block: var(--space-2);
    }
  }
  @media (min-width: 560px) and (min-height: 501px) {
    li {
      --small-card: 28px;
      font-size: var(--type-body);
    }
    .hand {
      font-size: var(--type-label);
    }
  }
</style>
