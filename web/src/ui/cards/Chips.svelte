<!-- An amount, beside a pile that grows with it and takes its colour from it. -->
<script lang="ts">
  import { tableAmount } from "../../lib/text";
  import type { View } from "../../protocol";

  /** Bets lie close together, so there a long amount goes without its pile. */
  const { amount, view, tight = false }: { amount: number; view: View; tight?: boolean } = $props();

  const text = $derived(tableAmount(amount, view));
  const size = $derived(Math.max(0, Math.log(amount / view.unit) / Math.log(3)));
  const colour = $derived(`var(--chip-${Math.min(5, 1 + Math.floor(size))})`);
  const pile = $derived(
    Array.from({ length: Math.min(4, 1 + Math.ceil(size)) }, (_, height) => 16 - 3.2 * height),
  );
</script>

<span class={["chips", tight && { wide: text.length > 4, long: text.length > 5 }]}>
  <svg viewBox="0 0 22 25" aria-hidden="true" style:fill={colour}>
    {#each pile as y (y)}
      <g transform="translate(11 {y})">
        <path d="M-10 0v3a10 5 0 0 0 20 0V0Z" />
        <path d="M-7 3.6v2.8M0 5v3M7 3.6v2.8" class="spots" stroke-width="2.4" />
        <ellipse rx="10" ry="5" />
        <ellipse rx="7" ry="3.2" class="spots" stroke-width="1.2" stroke-dasharray="3 2.5" />
      </g>
    {/each}
  </svg>
  {text}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    height: 1.4em;
    padding-right: 0.45em;
    border-radius: 1em;
    background: var(--veil);
    font-weight: 700;
    white-space: nowrap;
  }
  .wide {
    font-size: var(--type-tiny);
  }
  .long {
    padding: 0 0.3em;
  }
  .long svg {
    display: none;
  }
  svg {
    flex: none;
    width: 1.35em;
    margin-top: -0.5em;
    stroke: var(--backdrop);
    stroke-width: 0.7;
  }
  .spots {
    stroke: var(--paper);
  }
</style>
