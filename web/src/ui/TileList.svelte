<!-- A titled list that shows its first few, and nothing when it is empty. -->
<script lang="ts" generics="T extends { id: string }">
  import type { Snippet } from "svelte";
  import { t } from "../lib/i18n.svelte";

  interface Props {
    title: string;
    items: T[];
    first?: number;
    tile: Snippet<[T]>;
  }
  const { title, items, first = 4, tile }: Props = $props();

  let all = $state(false);
</script>

{#if items.length}
  <section class="stack">
    <h2>{title}</h2>
    <ul class="tiles">
      {#each all ? items : items.slice(0, first) as item (item.id)}<li>{@render tile(item)}</li>{/each}
    </ul>
    {#if !all && items.length > first}
      <button class="button small" onclick={() => (all = true)}>{t("show-all")}</button>
    {/if}
  </section>
{/if}

<style>
  section {
    margin-top: var(--space-5);
  }
</style>
