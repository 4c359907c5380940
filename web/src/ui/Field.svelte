<script lang="ts">
  import type { Snippet } from "svelte";

  const {
    label,
    hideLabel = false,
    children,
  }: { label: string; hideLabel?: boolean; children: Snippet } = $props();
</script>

<label><span class={["quiet", { unseen: hideLabel }]}>{label}</span>{@render children()}</label>

<style>
  label {
    display: grid;
    gap: var(--space-2);
    align-content: end;
  }
</style>
