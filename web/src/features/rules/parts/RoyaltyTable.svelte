<!-- Rows of one size and ranking share a table. A short row has many small steps, and gets a grid. -->
<script lang="ts">
  import { rankText } from "../../../lib/text";
  import type { RowFacts, Threshold } from "../../../protocol";
  import { capital, rowName, text, thresholdName } from "../text";

  const { rows }: { rows: RowFacts[] } = $props();

  const groups = $derived(
    rows
      .filter(({ royalties }) => royalties.length)
      .map((row, _, all) => all.filter(({ size, ranking }) => size === row.size && ranking === row.ranking))
      .filter((group, place, all) => all.findIndex(([first]) => first === group[0]) === place),
  );

  function steps(group: RowFacts[]): Threshold[] {
    const sorted = group.flatMap((row) => row.royalties).sort((a, b) => a.made.strength - b.made.strength);
    return sorted.filter(({ made }, place) => made.strength !== sorted[place - 1]?.made.strength);
  }

  function paid(row: RowFacts, { made }: Threshold): number {
    return row.royalties.filter((royalty) => royalty.made.strength <= made.strength).at(-1)?.amount ?? 0;
  }

  function shortName(ranks: string): string {
    return [...ranks].map(rankText).join(ranks.includes("T") ? "\u2009" : "");
  }
</script>

{#each groups as group (group[0].name)}
  {#if group.length === 1 && group[0].size < 5}
    <b>{rowName(group[0].name)}</b>
    <dl>
      {#each group[0].royalties as { made, amount } (made.strength)}
        <div>
          <dt>{shortName(made.ranks)}</dt>
          <dd>{amount}</dd>
        </div>
      {/each}
    </dl>
  {:else}
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">{text("royalty-hand")}</span></th>
          {#each group as row (row.name)}<th scope="col">{rowName(row.name)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each steps(group) as step (step.made.strength)}
          <tr>
            <th scope="row">{capital(thresholdName(step))}</th>
            {#each group as row (row.name)}<td>{paid(row, step) || "—"}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
{/each}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(60px, 1fr));
    gap: var(--space-2);
    margin: 0;
    text-align: center;
  }
  dl div {
    padding: var(--space-1) 0;
    border-radius: 8px;
    background: var(--raised);
    line-height: 1.25;
  }
  dt {
    font-size: var(--type-note);
    white-space: nowrap;
  }
  dd,
  td {
    margin: 0;
    color: var(--good);
    font-weight: 700;
  }
  table {
    position: relative;
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--line);
  }
  td {
    width: 28%;
    text-align: center;
  }
  tbody th {
    font-weight: 500;
    text-align: left;
  }
</style>
