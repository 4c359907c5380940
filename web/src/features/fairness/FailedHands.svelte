<!-- What was wrong with the hands that failed the check. -->
<script lang="ts">
  import { t } from "./text";
  import type { TranscriptEntry } from "../../live/fairness/transcript";
  import Cards from "../../ui/cards/Cards.svelte";
  import Verdict from "./Verdict.svelte";

  const { failed }: { failed: TranscriptEntry[] } = $props();
</script>

<Verdict look="failed">
  {#each failed as { hand, why, card } (hand)}
    <p>
      <b>{t("fair-hand", { hand: `${hand}` })}.</b>
      {t(`fair-fault-${why}`)}
      {#if card && /^([2-9TJQKA][cdhs]|Jk)$/.test(card)}<Cards cards={[card]} />{/if}
    </p>
  {/each}
  <p>{t("fair-failed-advice")}</p>
</Verdict>
