<!-- At the table it stays until its explanation has been opened; in the replay of a hand that failed, for good. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { play } from "../../lib/sounds";
  import type { Fairness } from "../../live/fairness/fairness.svelte";

  const {
    fairness,
    hand: replayed,
    onopen,
  }: { fairness: Fairness; hand?: number; onopen: () => void } = $props();
  const hand = $derived(fairness.failuresOf(replayed).findLast(({ read }) => replayed || !read)?.hand);

  $effect(() => {
    if (hand !== undefined && !replayed) play("news");
  });
</script>

{#if hand !== undefined}
  <div class="row" role="alert">
    <b class="grow">{t("fair-warning", { hand: `${hand}` })}</b>
    <button class="button small" onclick={onopen}>{t("fair-details")}</button>
  </div>
{/if}

<style>
  div {
    flex: none;
    width: 100%;
    padding: var(--space-3) var(--space-4) var(--space-3) var(--space-5);
    background: var(--foul);
    color: var(--paper);
    line-height: 1.2;
  }
  button {
    flex: none;
    background: var(--paper);
    color: var(--fold);
  }
</style>
