<script lang="ts">
  import { toast } from "../lib/toast.svelte";

  // A popover is drawn above an open dialog, where the browser has them.
  function raise(element: HTMLElement): void {
    element.showPopover?.();
  }
</script>

<div role="alert">
  {#key toast.text}
    {#if toast.text}<p popover="manual" {@attach raise}>{toast.text}</p>{/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    inset: max(8px, env(safe-area-inset-top)) 0 auto;
    z-index: 50;
    width: fit-content;
    max-width: min(92vw, 460px);
    margin: 0 auto;
    padding: var(--space-4) var(--space-6);
    border: 0;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--night);
    font-weight: 500;
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
