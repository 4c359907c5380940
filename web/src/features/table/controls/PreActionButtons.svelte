<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { shortAmount } from "../../../lib/text";
  import type { PreAction, PreActionKind } from "./preAction.svelte";

  const { preAction }: { preAction: PreAction } = $props();

  const labels: [PreActionKind, string][] = $derived([
    ["fold", t(preAction.owed ? "do-fold" : "ahead-check-fold")],
    ["call", preAction.owed ? `${t("do-call")} ${shortAmount(preAction.owed)}` : t("do-check")],
    ["call-any", t("ahead-call-any")],
  ]);
</script>

<div class="row fixed" role="group" aria-label={t("ahead")}>
  <!-- A new price makes a new button, which the tap guard then holds back. -->
  {#each labels as [kind, label] (label)}
    <button
      class="button small grow"
      aria-pressed={preAction.kind === kind}
      onclick={() => preAction.toggle(kind)}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  button {
    min-height: 40px;
    padding: 0 var(--space-2);
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--quiet);
  }
</style>
