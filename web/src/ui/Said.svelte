<!-- A chat message: its words, or the picture of a quick reaction. -->
<script lang="ts">
  import { REACTIONS } from "./faces";
  import RoundPicture from "./RoundPicture.svelte";

  const { text, size = 22 }: { text: string; size?: number } = $props();
</script>

{#if Object.hasOwn(REACTIONS, text)}
  <span role="img" aria-label={text}>
    <RoundPicture shapes={REACTIONS[text]} background="var(--gold-fill)" {size} />
  </span>
{:else}
  <bdi>{text}</bdi>
{/if}

<style>
  span {
    display: inline-block;
    vertical-align: middle;
  }
</style>
