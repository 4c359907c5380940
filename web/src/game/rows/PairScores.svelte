<!-- A hand's whole score: every pair of players, mine first. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import type { Settled } from "../../protocol";
  import PairScore from "./PairScore.svelte";
  import { fromSideOf, type Scoring } from "./scores";

  const { view, hand, named }: Scoring = $props();

  const theirs = (pair: Settled): number => Number(pair.seat !== view.seat);
  const pairs = $derived(
    view.settled.map((pair) => fromSideOf(pair, view.seat)).sort((one, other) => theirs(one) - theirs(other)),
  );
</script>

{#each pairs as pair, place (place)}<PairScore {view} {hand} {named} {pair} />{:else}<p class="quiet">
    {t("counting")}
  </p>{/each}
