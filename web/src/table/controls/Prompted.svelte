<!-- The controls for whatever I am asked, but for setting rows, which has a table of its own. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import type { Action } from "../../lib/types";
  import type { Asked } from "../../protocol";
  import { useSession } from "../session.svelte";
  import Choose from "./Choose.svelte";
  import Move from "./Move.svelte";
  import { question } from "./question";
  import Steady from "./Steady.svelte";
  import Wager from "./Wager.svelte";

  const { asked }: { asked: Asked } = $props();
  const session = useSession();

  const { id, prompt } = $derived(asked);
  const count = $derived(session.picked.length);
  const act = (action: Action): void => void session.act(id, action);
</script>

<Steady>
  {#if prompt.kind === "wager"}
    <Wager {prompt} {act} />
  {:else if prompt.kind === "choose"}
    <Choose {prompt} {act} />
  {:else if prompt.kind === "discard"}
    <p>{question(prompt)}</p>
    <div class="row">
      {#if !prompt.least}
        <Move
          label={t("do-stand-pat")}
          key="S"
          disabled={count > 0}
          onclick={() => act({ kind: "discard", cards: [] })}
        />
      {/if}
      <Move
        label={t(prompt.replaced ? "do-draw" : "do-throw", { count })}
        key="D"
        tone="primary"
        disabled={count < Math.max(1, prompt.least)}
        onclick={() => act({ kind: "discard", cards: session.picked })}
      />
    </div>
  {:else if prompt.kind === "show"}
    <p>{question(prompt)}</p>
    <div class="row">
      <Move label={t("do-muck")} key="M" onclick={() => act({ kind: "muck" })} />
      <Move label={t("do-show")} key="S" tone="call" onclick={() => act({ kind: "show", cards: [] })} />
    </div>
  {/if}
</Steady>

<style>
  p {
    font-size: var(--type-label);
    text-align: center;
  }
</style>
