<!-- Stays until its explanation has been opened. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { play } from "../lib/sounds";
  import { sheets } from "../table/sheets.svelte";
  import type { Fairness } from "./fairness.svelte";

  const { fairness }: { fairness: Fairness } = $props();
  const hand = $derived(fairness.failed.findLast(({ read }) => !read)?.hand);

  $effect(() => {
    if (hand !== undefined) play("news");
  });
</script>

{#if hand !== undefined}
  <div class="row" role="alert">
    <b class="grow">{t("fair-warning", { hand: `${hand}` })}</b>
    <button class="button small" onclick={() => sheets.show("fair")}>{t("fair-details")}</button>
  </div>
{/if}

<style>
  div {
    flex: 1 0 100%;
    padding: 6px 8px 6px 12px;
    background: #c62f27;
    color: #fff;
    line-height: 1.2;
  }
  button {
    flex: none;
    background: #fff;
    color: #8f1710;
  }
</style>
