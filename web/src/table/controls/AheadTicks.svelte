<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { shortAmount } from "../../lib/words";
  import type { Ahead, Tick } from "./ahead.svelte";

  const { ahead }: { ahead: Ahead } = $props();

  const labels: [Tick, string][] = $derived([
    ["fold", t(ahead.owed ? "do-fold" : "ahead-check-fold")],
    ["call", ahead.owed ? `${t("do-call")} ${shortAmount(ahead.owed)}` : t("do-check")],
    ["call-any", t("ahead-call-any")],
  ]);

  // If the price changes under a finger, the tap was for the old one.
  let priceAtPress = 0;
</script>

<div class="row" role="group" aria-label={t("ahead")}>
  {#each labels as [tick, label] (tick)}
    <button
      class="button small grow"
      aria-pressed={ahead.tick === tick}
      onpointerdown={() => (priceAtPress = ahead.owed)}
      onclick={(event) => (!event.detail || priceAtPress === ahead.owed) && ahead.toggle(tick)}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  button {
    min-height: 44px;
    padding: 0 4px;
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--quiet);
  }
</style>
