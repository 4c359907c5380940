<!-- A result in little room: a line for each pot and board, and a column for each half. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { shortAmount } from "../../lib/text";
  import type { View } from "../../protocol";
  import { potSummaries, type PotSummary } from "./potSummaries";

  const { view, nameAt }: { view: View; nameAt: (seat: number) => string } = $props();
  const MOST_LINES = 6;

  const halves = $derived([...new Set(view.awards.flatMap(({ half }) => half ?? []))]);
  const summaries = $derived(potSummaries(view.awards, MOST_LINES));

  function summaryName({ pots: [first, last], run, twice }: PotSummary): string {
    const main = t(view.pots.length > 1 ? "main-pot.short" : "pot");
    const from = Math.max(1, first);
    const sides = last > 0 && t("side-pot.short", { number: from < last ? `${from}–${last}` : last });
    const pots = [!first && main, sides].filter(Boolean).join(" + ");
    return twice ? `${pots}, ${t("run", { number: run + 1 })}` : pots;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="region" aria-label={t("results")} tabindex="0">
  <table>
    {#if halves.length}
      <thead>
        <tr>
          <td></td>
          {#each halves as half (half)}<th scope="col">{t(`half-${half}`)}</th>{/each}
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each summaries as summary (summaryName(summary))}
        <tr>
          <th scope="row">{summaryName(summary)}</th>
          {#each summary.parts as { half, shares } (half)}
            <td colspan={half ? 1 : Math.max(1, halves.length)}>
              {#each shares as { seat, amount } (seat)}
                <p>
                  <span class="name one-line">{nameAt(seat)}</span> <b class="fixed">{shortAmount(amount)}</b>
                </p>
              {/each}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    padding-right: var(--space-2);
    overflow-y: auto;
    border-radius: var(--radius-small);
    max-height: max(140px, 19dvh);
    /* If it must scroll after all, a shadow says so until the end is in sight. */
    background:
      linear-gradient(transparent, var(--panel) 70%) bottom / 100% 40px no-repeat local,
      linear-gradient(transparent, var(--gold)) bottom / 100% 10px no-repeat var(--panel);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--type-small);
    line-height: 16px;
  }
  th,
  td {
    padding: 0 0 0 var(--space-4);
    text-align: left;
  }
  tr + tr {
    border-top: 1px solid var(--raised);
  }
  th {
    color: var(--gold);
    font-weight: 500;
  }
  thead th {
    color: var(--quiet);
  }
  tbody th {
    width: 1%;
    white-space: nowrap;
  }
  tbody td {
    width: 50%;
    max-width: 0;
  }
  p {
    display: flex;
    gap: var(--space-2);
  }
  @media (max-height: 500px) {
    div {
      max-height: none;
    }
    tbody th {
      width: 45%;
      white-space: normal;
    }
    tbody td {
      width: 28%;
    }
  }
  @media (min-width: 700px) and (min-height: 700px) {
    table {
      font-size: var(--type-label);
      line-height: 22px;
    }
  }
</style>
