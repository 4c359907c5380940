<!-- The controls for whatever I am asked, but for setting rows, which has a table of its own. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import type { Action } from "../../../lib/types";
  import { useLiveTable } from "../../../live/liveTable";
  import type { Asked } from "../../../protocol";
  import { useTableUi } from "../tableUi.svelte";
  import ActionButton from "./ActionButton.svelte";
  import ChooseControls from "./ChooseControls.svelte";
  import PromptFieldset from "./PromptFieldset.svelte";
  import { promptText } from "./promptText";
  import WagerControls from "./WagerControls.svelte";

  const { asked }: { asked: Asked } = $props();
  const { client } = useLiveTable();
  const { selection } = useTableUi();

  const { id, prompt } = $derived(asked);
  const count = $derived(selection.selected.length);
  const act = (action: Action): void => void client.act(id, action);
</script>

<PromptFieldset>
  {#if prompt.kind === "wager"}
    <WagerControls {prompt} {act} />
  {:else if prompt.kind === "choose"}
    <ChooseControls {prompt} {act} />
  {:else if prompt.kind === "discard"}
    <p>{promptText(prompt)}</p>
    <div class="row">
      {#if !prompt.least}
        <ActionButton
          label={t("do-stand-pat")}
          key="S"
          disabled={count > 0}
          onclick={() => act({ kind: "discard", cards: [] })}
        />
      {/if}
      <ActionButton
        label={t(prompt.replaced ? "do-draw" : "do-throw", { count })}
        key="D"
        tone="primary"
        disabled={count < Math.max(1, prompt.least)}
        onclick={() => act({ kind: "discard", cards: selection.selected })}
      />
    </div>
  {:else if prompt.kind === "show"}
    <p>{promptText(prompt)}</p>
    <div class="row">
      <ActionButton label={t("do-muck")} key="M" onclick={() => act({ kind: "muck" })} />
      <ActionButton
        label={t("do-show")}
        key="S"
        tone="call"
        onclick={() => act({ kind: "show", cards: [] })}
      />
    </div>
  {/if}
</PromptFieldset>

<style>
  p {
    font-size: var(--type-label);
    text-align: center;
  }
</style>
