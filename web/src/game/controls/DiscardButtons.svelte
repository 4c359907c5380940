<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import type { Action } from "../../lib/types";
  import type { DiscardPrompt } from "../../protocol";
  import ActionButton from "./ActionButton.svelte";

  const { prompt, cards, act }: { prompt: DiscardPrompt; cards: string[]; act: (action: Action) => void } =
    $props();
</script>

<div class="row">
  {#if !prompt.least}
    <ActionButton
      label={t("do-stand-pat")}
      key="S"
      disabled={cards.length > 0}
      onclick={() => act({ kind: "discard", cards: [] })}
    />
  {/if}
  <ActionButton
    label={t(prompt.replaced ? "do-draw" : "do-throw", { count: cards.length })}
    key="D"
    tone="primary"
    disabled={cards.length < Math.max(1, prompt.least)}
    onclick={() => act({ kind: "discard", cards })}
  />
</div>
