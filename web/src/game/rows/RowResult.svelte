<!-- What a row won: points, or against the house a tick or a cross. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { signed } from "../../lib/text";

  const { gain, house }: { gain: number; house: boolean } = $props();
</script>

{#if house}
  <span role="img" aria-label={t(gain > 0 ? "row-won" : "row-lost")}>{gain > 0 ? "✓" : "✕"}</span>
{:else}
  {gain ? signed(gain) : "="}
{/if}
