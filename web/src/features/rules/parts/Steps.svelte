<!-- A numbered list of the stages of a hand. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<ol>{@render children()}</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-5);
    counter-reset: step;
  }
  ol > :global(li) {
    position: relative;
    display: grid;
    gap: var(--space-3);
    padding-left: var(--space-8);
  }
  ol > :global(li::before) {
    content: counter(step);
    counter-increment: step;
    position: absolute;
    width: 23px;
    border-radius: 50%;
    background: var(--raised);
    font-size: var(--type-note);
    font-weight: 700;
    line-height: 23px;
    text-align: center;
  }
</style>
