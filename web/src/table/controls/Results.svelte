<!-- Each part of each pot: who won it, and with which cards. -->
<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import { GAMES } from "../../lib/catalogue";
  import { t } from "../../lib/i18n.svelte";
  import { amount, handName } from "../../lib/words";
  import type { Awarded, View } from "../../protocol";
  import { potName } from "../log";
  import { useSession } from "../session.svelte";

  const { view }: { view: View } = $props();
  const session = useSession();

  const splits = $derived((GAMES.get(view.game)?.halves.length ?? 1) > 1);

  function partName(award: Awarded): string {
    const name = potName(award, view.pots.length, view.boards.length);
    return award.shares.length > 1 ? `${name}, 1/${award.shares.length}` : name;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ul aria-label={t("results")} tabindex="0">
  {#each view.awards as award, place (place)}
    {#each award.shares as { seat, made, amount: chips } (seat)}
      <li>
        <p class="who row">
          <b class="name one-line">{session.nameAt(seat)}</b><b class="good fixed">+{amount(chips)}</b>
        </p>
        <p class="hand">
          <span class="part">{partName(award)}</span>
          <span>{made ? handName(made) : t("won-unseen")}</span>
          {#if made && splits && !award.half}<span>({t("no-low")})</span>{/if}
        </p>
        {#if made}<div class="cards"><Cards cards={made.cards} width="var(--small-card)" /></div>{/if}
      </li>
    {/each}
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 0 1 auto;
    gap: 2px;
    overflow-y: auto;
    container-type: inline-size;
    font-size: var(--type-note);
    line-height: 1.2;
  }
  li {
    --small-card: 21px;
    display: grid;
    grid-template: "who cards" "hand cards" / 1fr auto;
    align-items: center;
    column-gap: 4px;
    padding: 1px 4px 1px 8px;
    border-radius: var(--radius-small);
    background: var(--panel);
  }
  .who {
    grid-area: who;
    gap: 6px;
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
    color: var(--gold);
  }
  .cards {
    display: flex;
    grid-area: cards;
  }
  @container (width < 320px) {
    li {
      grid-template-areas: "who who" "hand hand" "cards cards";
      --small-card: 26px;
      row-gap: 2px;
      padding-block: 4px;
    }
  }
  @container (width > 500px) {
    li {
      --small-card: 28px;
      font-size: var(--type-body);
    }
    .hand {
      font-size: var(--type-label);
    }
  }
</style>
