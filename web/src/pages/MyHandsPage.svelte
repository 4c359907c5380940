<script lang="ts">
  import HandPage from "../features/review/HandPage.svelte";
  import MyHands from "../features/review/MyHands.svelte";
  import NightPage from "../features/review/NightPage.svelte";
  import { route } from "../lib/router.svelte";

  const [, part, id, decision] = $derived(route.parts);
</script>

{#if part === "night" && id}
  {#key id}<NightPage {id} />{/key}
{:else if part === "hand" && id}
  <HandPage key={id} decision={decision === undefined ? undefined : Number(decision)} />
{:else}
  <MyHands tab={part === "figures" ? "figures" : "nights"} />
{/if}
