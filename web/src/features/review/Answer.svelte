<!-- What was played beside what was better, with the cost and the reason. -->
<script lang="ts">
  import { actionCards, actionText } from "../../game/actionText";
  import { percent } from "../../lib/text";
  import type { Action } from "../../lib/types";
  import type { Spot } from "../../protocol";
  import Card from "../../ui/cards/Card.svelte";
  import { decimal, inMeasure, type Measure } from "./figures";
  import { maybe, t } from "./text";

  const { spot, measure }: { spot: Spot; measure: Measure } = $props();
  const { grade, prompt } = $derived(spot);
</script>

{#snippet move(label: string, action: Action, figures: Record<string, number>, better: boolean)}
  <section class={{ better }}>
    <h3>{label}</h3>
    {#if action.kind !== "arrange"}<b>{actionText(action, prompt)}</b>{/if}
    {#each actionCards(action) as cards, row (row)}
      {const earlier = $derived(prompt.kind === "arrange" ? prompt.rows[row].cards.length : 0)}
      <div class={["cards", { rows: action.kind === "arrange" }]}>
        {#each cards as card, place (place)}<Card {card} dim={place < earlier} />{/each}
      </div>
    {/each}
    {#each Object.entries(figures) as [name, value] (name)}
      <p class="row quiet">
        <span class="grow">{t(`figure-of-${name}`)}</span>
        <b class="fixed">{name === "royalties" ? decimal(value) : percent(value)}</b>
      </p>
    {/each}
  </section>
{/snippet}

{#if grade}
  <div class="moves">
    {@render move(t("you-played"), grade.played, grade.played_figures, false)}
    {#if grade.best && grade.why}
      {@render move(t(grade.verdict === "mistake" ? "better" : "preferred"), grade.best, grade.figures, true)}
    {/if}
  </div>
  {#if grade.verdict === "mistake"}
    <p>{maybe(`why-${grade.why}`) ?? t(`reason-${grade.why}`)}</p>
  {:else}
    <p>{t(`verdict-${grade.verdict}.note`)}</p>
  {/if}
  {#if grade.why}
    <p>
      {t("cost")}
      <b class={{ bad: grade.verdict === "mistake" }}>{inMeasure(grade.cost, measure)}</b>
      <span class="quiet">{t(`certainty-${grade.certainty}`, { error: decimal(grade.error) })}</span>
    </p>
  {/if}
{/if}

<style>
  .moves {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-3);
  }
  section {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--night);
  }
  .better {
    box-shadow: inset 0 0 0 1px var(--good);
  }
  section > b {
    font-size: var(--type-title);
  }
  .cards {
    --card: 27px;
    display: flex;
    gap: var(--space-1);
  }
  .rows {
    min-height: 38px;
    border-radius: 4px;
    background: var(--panel);
  }
  section p {
    align-items: baseline;
    font-size: var(--type-note);
    line-height: 1.2;
  }
</style>
