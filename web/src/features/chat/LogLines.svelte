<!-- Entries of a table's log, as the items of a list. -->
<script lang="ts">
  import { useLiveTable } from "../../live/liveTable";
  import { linesOf } from "../../live/logText";
  import type { LogEntry } from "../../live/tableLog.svelte";
  import Cards from "../../ui/cards/Cards.svelte";
  import Said from "../../ui/Said.svelte";

  const { entries }: { entries: LogEntry[] } = $props();
  const { model } = useLiveTable();
</script>

{#each entries as entry (entry.key)}
  {#each linesOf(entry, model) as line, place (place)}
    <li class={line.tone}>
      {#if line.speaker}<b>{line.speaker}</b> <Said text={line.text} />{:else}{line.text}{/if}
      {#if line.cards?.length}<Cards cards={line.cards} width="19px" />{/if}
    </li>
  {/each}
{/each}

<style>
  li.heading {
    margin-top: var(--space-4);
    padding-top: var(--space-3);
    border-top: 1px solid var(--raised);
    color: var(--text);
    font-weight: 600;
  }
  li.news {
    color: var(--pale-gold);
  }
  li.win {
    color: var(--good);
  }
</style>
