<script lang="ts">
  import { colourOf } from "./colours";
  import { shapesOf, type Pictured } from "./faces";
  import RoundPicture from "./RoundPicture.svelte";

  const { who, size = 36 }: { who: Pictured; size?: number } = $props();
</script>

<RoundPicture shapes={shapesOf(who)} background={colourOf(who.look.colour)} {size} />
