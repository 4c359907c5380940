<!-- A numbered list of the stages of a hand. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<ol>{@render children()}</ol>

<style>
  ol {
    display: grid;
    gap: 12px;
    counter-reset: step;
  }
  ol > :global(li) {
    position: relative;
    display: grid;
    gap: 6px;
    padding-left: 32px;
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
