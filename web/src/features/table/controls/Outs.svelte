<!-- In an all-in, the cards that would save each hand that is behind. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import type { AllInHand } from "../../../live/allInOdds.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import Card from "../../../ui/cards/Card.svelte";

  const { hands }: { hands: AllInHand[] } = $props();
  const { model } = useLiveTable();
  const [MOST_HANDS, MOST_WITH_CARDS, MOST_CARDS] = [6, 2, 15];
</script>

<ul class="outs">
  {#each hands.slice(0, MOST_HANDS) as { seat, outs } (seat)}
    <li class="row wrap">
      <span class="name one-line">{model.nameAt(seat)}</span><b>{t("outs", { count: outs.length })}</b>
      {#if hands.length <= MOST_WITH_CARDS && outs.length <= MOST_CARDS}
        <span class="row wrap cards">
          {#each outs as card (card)}<Card {card} />{/each}
        </span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 1;
    align-content: center;
    gap: var(--space-1);
    font-size: var(--type-label);
  }
  .row {
    justify-content: center;
    row-gap: var(--space-1);
  }
  .name {
    max-width: 9em;
  }
  b {
    color: var(--gold);
  }
  .cards {
    --card: 21px;
    column-gap: 1px;
  }
</style>
