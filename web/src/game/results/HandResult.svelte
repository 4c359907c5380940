<!-- Who won each part of each pot. All of it is in sight: a result of many parts leaves out the cards. -->
<script lang="ts">
  import type { Frame, View } from "../../protocol";
  import { useScene } from "../scene";
  import PotGrid from "./PotGrid.svelte";
  import PotShares from "./PotShares.svelte";

  const { view }: { view: View } = $props();
  const scene = useScene();
  const MOST_WITH_CARDS = 2;

  const shares = $derived(view.awards.flatMap((award) => award.shares).length);
  const nameAt = (seat: number): string => scene.nameAt(seat);
</script>

{#if shares > MOST_WITH_CARDS}<PotGrid {view} {nameAt} />{:else}<PotShares
    frame={scene.frame as Frame}
    {nameAt}
  />{/if}
