<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<label><span class="quiet">{label}</span>{@render children()}</label>

<style>
  label {
    display: grid;
    gap: 4px;
    align-content: end;
  }
</style>
