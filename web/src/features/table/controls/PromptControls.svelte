<!-- The controls for whatever I am asked, but for setting rows, which has a table of its own. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import type { Action } from "../../../lib/types";
  import { useLiveTable } from "../../../live/liveTable";
  import type { Asked } from "../../../protocol";
  import { useTableUi } from "../tableUi.svelte";
  import ActionButton from "../../../game/controls/ActionButton.svelte";
  import DiscardButtons from "../../../game/controls/DiscardButtons.svelte";
  import ChooseControls from "./ChooseControls.svelte";
  import PromptFieldset from "./PromptFieldset.svelte";
  import { promptText } from "./promptText";
  import WagerControls from "../../../game/controls/WagerControls.svelte";

  const { asked }: { asked: Asked } = $props();
  const { model, client } = useLiveTable();
  const { selection } = useTableUi();

  const { id, prompt } = $derived(asked);
  const act = (action: Action): void => void client.act(id, action);
</script>

<PromptFieldset>
  {#if prompt.kind === "wager"}
    <WagerControls {prompt} turn={model} {act} />
  {:else if prompt.kind === "choose"}
    <ChooseControls {prompt} {act} />
  {:else if prompt.kind === "discard"}
    <p>{promptText(prompt)}</p>
    <DiscardButtons {prompt} cards={selection.selected} {act} />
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
