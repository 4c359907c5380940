<!-- Who won each part of each pot. All of it is in sight: a result of many parts leaves out the cards. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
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
{#if view.bounty?.net.some(Boolean)}
  {const { seat, net } = $derived(view.bounty)}
  <p class="name one-line">{t("log-bounty", { name: nameAt(seat), amount: net[seat] })}</p>
{/if}

<style>
  p {
    flex: none;
    color: var(--gold);
    font-size: var(--type-label);
    text-align: center;
  }
</style>
