<script lang="ts">
  import { amount } from "../../lib/text";
  import type { StatsLine } from "../../protocol";
  import { estimateText, intervalText } from "./estimates";
  import { t } from "./text";

  const { title, lines, name }: { title: string; lines: StatsLine[]; name: (id: string) => string } =
    $props();
  const id = $props.id();

  const fullest = $derived([...lines].sort((one, other) => other.estimates.length - one.estimates.length));
  const stats = $derived(new Set(fullest.flatMap(({ estimates }) => estimates.map(({ stat }) => stat))));
</script>

<h2 {id}>{title}</h2>
<!-- It scrolls, so the keyboard must reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-labelledby={id} tabindex="0">
  <table class="figures">
    <thead>
      <tr>
        <td></td>
        {#each stats as stat (stat)}<th scope="col">{t(`stat-${stat}.short`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each lines as line (line.name)}
        <tr>
          <th scope="row">{name(line.name)}<small>n={amount(line.hands)}</small></th>
          {#each stats as stat (stat)}
            {const found = $derived(line.estimates.find((one) => one.stat === stat))}
            <td>
              {#if found}<b>{estimateText(found)}</b><small>{intervalText(found) || "?"}</small>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }
  table.figures tr > :first-child {
    position: sticky;
    left: 0;
    padding-inline: 0 var(--space-4);
    background: var(--night);
    text-align: left;
    white-space: normal;
  }
  small {
    display: block;
    color: var(--quiet);
    font-size: var(--type-tiny);
  }
</style>
