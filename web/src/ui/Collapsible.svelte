<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";

  const { title, note, children }: { title: string; note?: string; children: Snippet } = $props();
</script>

<!-- A browser cannot point at a wrong field in a collapsed section. -->
<details oninvalidcapture={(event) => (event.currentTarget.open = true)}>
  <summary class="row">
    <span class="grow">
      {title}{#if note}<small>{note}</small>{/if}
    </span><Icon name="forward" size="18px" />
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    border-top: 1px solid var(--raised);
  }
  summary {
    min-height: 44px;
    font-weight: 600;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary :global(svg) {
    color: var(--quiet);
    rotate: 90deg;
    transition: rotate 0.15s;
  }
  [open] > summary :global(svg) {
    rotate: -90deg;
  }
  small {
    display: block;
    margin-bottom: var(--space-2);
    color: var(--pale-gold);
    font-size: var(--type-note);
    font-weight: 500;
  }
  div {
    padding-bottom: var(--space-5);
  }
</style>
