<script lang="ts">
  import type { Shape } from "./faces";

  interface Props {
    shapes: Shape[];
    background: string;
    size: number;
  }
  const { shapes, background, size }: Props = $props();
</script>

<svg viewBox="-20 -20 40 40" width={size} height={size} aria-hidden="true">
  <circle r="20" style:fill={background} />
  {#each shapes as [fill, d], at (at)}<path {fill} {d} /><path {fill} {d} transform="scale(-1 1)" />{/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
  }
</style>
