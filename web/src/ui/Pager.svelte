<script lang="ts">
  import { t } from "../lib/i18n.svelte";

  let { page = $bindable(), more }: { page: number; more: boolean } = $props();
</script>

{#if page || more}
  <div class="row">
    <button class="button grow" disabled={!page} onclick={() => page--}>{t("previous-page")}</button>
    <button class="button grow" disabled={!more} onclick={() => page++}>{t("next-page")}</button>
  </div>
{/if}
