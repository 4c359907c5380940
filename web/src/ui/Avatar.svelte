<script lang="ts" module>
  export const FACES = [..."🦊🐻🐼🐯🦁🐸🐵🐨🐺🐱🐶🐰🦉🐧🐙🦈"];
</script>

<script lang="ts">
  import type { Look } from "../protocol";
  import { colourOf } from "./colours";

  const { look, size = 36 }: { look: Look; size?: number } = $props();
</script>

<span aria-hidden="true" style:--size="{size}px" style:background={colourOf(look.colour)}>
  {FACES[look.face]}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    font-size: calc(0.58 * var(--size));
    line-height: 1;
  }
</style>
