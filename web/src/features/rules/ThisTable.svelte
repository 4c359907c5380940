<script lang="ts">
  import type { TableInfo } from "../../protocol";
  import { useBook } from "./book";
  import { houseRules } from "./houseRules";
  import { text } from "./text";

  const { table }: { table: TableInfo } = $props();
  const book = useBook();
</script>

<details open>
  <summary>{text("this-table")}</summary>
  <dl>
    {#each houseRules(book, table) as [label, value] (label)}
      <div class="row" data-rule={label}>
        <dt>{text(`table-${label}`)}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if table.next_settings}<p>{text("table-changes")}</p>{/if}
  <a href="/rules/house-rules">{text("table-explained")}</a>
</details>

<style>
  details {
    padding: 0 var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--night);
    font-size: var(--type-label);
  }
  summary {
    padding: var(--space-4) 0;
    font-size: var(--type-body);
    font-weight: 700;
  }
  dl {
    display: grid;
    gap: var(--space-1);
    margin: 0;
  }
  .row {
    align-items: baseline;
  }
  dt {
    flex: 0 0 min(38%, 160px);
    color: var(--quiet);
  }
  dd {
    margin: 0;
  }
  p {
    margin-top: var(--space-4);
    color: var(--gold);
  }
  a {
    display: inline-block;
    padding: var(--space-4) 0;
  }
</style>
