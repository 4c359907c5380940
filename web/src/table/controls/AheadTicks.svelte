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
</script>

<div class="row fixed" role="group" aria-label={t("ahead")}>
  <!-- A new price makes a new button, which the tap guard then holds back. -->
  {#each labels as [tick, label] (label)}
    <button class="button small grow" aria-pressed={ahead.tick === tick} onclick={() => ahead.toggle(tick)}>
      {label}
    </button>
  {/each}
</div>

<style>
  button {
    min-height: 40px;
    padding: 0 4px;
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--quiet);
  }
</style>
