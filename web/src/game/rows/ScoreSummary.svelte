<!-- The score of the seat at the bottom: a line for each opponent, as each is settled. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { amount, signed } from "../../lib/text";
  import { sideName, useScene } from "../scene";
  import { pairsOf, shortGain, tone, type Scoring } from "./scores";

  const { view, hand, seat }: Scoring & { seat: number } = $props();
  const scene = useScene();

  const pairs = $derived(pairsOf(view, seat));
</script>

{#snippet cell(gain: number)}<td class={tone(gain)}>{gain ? signed(gain) : "·"}</td>{/snippet}

<div class={["score-summary", { short: view.house }]}>
  {#if view.house}
    {#each pairs as { against, points, chips, commission, copies } (against)}
      <p class="outcome {tone(points)}">
        <b>{t("against-house", { outcome: points })} {chips ? signed(chips) : ""}</b>
      </p>
      {#if commission}<p class="quiet">{t("less-commission", { amount: amount(commission) })}</p>{/if}
      {#if copies.length}<p class="quiet">{t("tie-to-house")}</p>{/if}
    {/each}
  {:else if pairs.length}
    <table>
      <thead>
        <tr>
          <th scope="col" class="who">{t("against")}</th>
          {#each view.rows as { name } (name)}<th scope="col">{t(`row-${name}.brief`)}</th>{/each}
          <th scope="col">{t("scoop")}</th>
          <th scope="col">{t("royalties.brief")}</th>
          <th scope="col">{t("total")}</th>
          {#if !view.for_points}<th scope="col" class="chips">{t("chips-paid")}</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each pairs as pair (pair.against)}
          <tr>
            <th scope="row" class="who name one-line">{sideName(scene, hand, pair.against)}</th>
            {#each [...pair.rows, pair.scoop, pair.royalties] as gain, at (at)}{@render cell(gain)}{/each}
            <td class={tone(pair.points)}><b>{signed(pair.points)}</b></td>
            {#if !view.for_points}<td class="chips {tone(pair.chips)}">
                <b>{shortGain(pair.chips)}</b>
              </td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>

<style>
  .score-summary {
    display: grid;
    flex: 1;
    align-content: start;
    min-height: 0;
    overflow: auto;
    text-align: center;
  }
  .short {
    align-content: center;
  }
  .outcome {
    font-size: var(--type-headline);
  }
  table {
    width: 100%;
    border-spacing: 0 2px;
    font-size: clamp(var(--type-small), 3.6vmin, var(--type-label));
    line-height: 1.55;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0 var(--space-1);
  }
  thead {
    color: var(--quiet);
    font-size: max(var(--type-tiny), 0.78em);
  }
  tbody tr {
    background: var(--panel);
    animation: appear 0.4s;
  }
  .who {
    width: 26%;
    max-width: 0;
    padding-left: var(--space-4);
    border-radius: 7px 0 0 7px;
    text-align: left;
  }
  td:last-child {
    border-radius: 0 7px 7px 0;
  }
  @media (max-width: 319px), (min-width: 560px) and (max-height: 500px) {
    .chips {
      display: none;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
