<!-- A titled list that shows its first few, and nothing when it is empty. -->
<script lang="ts" generics="T extends { id: string }">
  import type { Snippet } from "svelte";
  import { t } from "../lib/i18n.svelte";

  const { title, items, tile }: { title: string; items: T[]; tile: Snippet<[T]> } = $props();

  const FIRST_FEW = 4;
  let all = $state(false);
</script>

{#if items.length}
  <section class="stack">
    <h2>{title}</h2>
    <ul class="tiles">
      {#each all ? items : items.slice(0, FIRST_FEW) as item (item.id)}<li>{@render tile(item)}</li>{/each}
    </ul>
    {#if !all && items.length > FIRST_FEW}
      <button class="button small" onclick={() => (all = true)}>{t("show-all")}</button>
    {/if}
  </section>
{/if}

<style>
  section {
    margin-top: 12px;
  }
</style>
