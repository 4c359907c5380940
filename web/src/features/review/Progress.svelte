<script lang="ts">
  import { faultText } from "../../lib/toast.svelte";
  import type { Fault } from "../../protocol";

  interface Props {
    text: string;
    /** From 0 to 1, if it is known. */
    done?: number;
    /** Why it is waiting. */
    fault?: Fault;
  }
  const { text, done, fault }: Props = $props();
</script>

<div class="panel stack">
  <p role="status">{text}</p>
  <div class="bar" aria-hidden="true"><div style:width="{100 * (done ?? 0)}%"></div></div>
  {#if fault}<p class="quiet">{faultText(fault)}</p>{/if}
</div>

<style>
  .stack {
    gap: var(--space-4);
  }
  .bar {
    overflow: hidden;
    border-radius: 4px;
    background: var(--night);
  }
  .bar div {
    min-width: 8px;
    height: 8px;
    background: var(--gold-fill);
    transition: width 1s linear;
  }
</style>
