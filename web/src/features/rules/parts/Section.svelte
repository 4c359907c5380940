<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="stack">
  <h3>{title}</h3>
  {@render children()}
</section>

<style>
  section {
    gap: var(--space-4);
  }
</style>
