<!-- Chips that run from the pot to its winner, and are then gone. -->
<script lang="ts">
  import type { Point } from "./layout";

  const { from, to, count }: { from: Point; to: Point; count: number } = $props();
</script>

<div
  style:left="{from.x}px"
  style:top="{from.y}px"
  style:--x="{to.x - from.x}px"
  style:--y="{to.y - from.y}px"
>
  {#each { length: count }, at}
    <i
      style:--spread="{((at * 37) % 61) - 30}px"
      style:animation-delay="{(at * 600) / count}ms"
      style:background-color="var(--chip-{1 + (at % 5)})"
    ></i>
  {/each}
</div>

<style>
  div,
  i {
    position: absolute;
    z-index: 4;
    pointer-events: none;
  }
  i {
    inset: -8px auto auto -8px;
    width: 16px;
    height: 16px;
    border: 3px dashed var(--paper);
    border-radius: 50%;
    opacity: 0;
    animation: run 0.6s ease-in-out;
  }
  @keyframes run {
    0% {
      transform: translate(var(--spread));
    }
    15%,
    85% {
      opacity: 1;
    }
    100% {
      transform: translate(var(--x), var(--y)) rotate(200deg);
    }
  }
</style>
