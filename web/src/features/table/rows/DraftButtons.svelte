<!-- The buttons under the tray. -->
<script lang="ts">
  import { hotkey } from "../../../lib/hotkeys";
  import { t } from "../../../lib/i18n.svelte";
  import { oneAtATime } from "../../../lib/oneAtATime";
  import { prefs } from "../../../lib/prefs.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import Icon from "../../../ui/Icon.svelte";
  import ActionButton from "../../../game/controls/ActionButton.svelte";
  import PromptFieldset from "../controls/PromptFieldset.svelte";
  import { useCardInput } from "../../../game/rows/editing/cardInput.svelte";

  const { model, client } = useLiveTable();
  const cardInput = useCardInput();
  const { draft } = cardInput;
  const { asked } = $derived(model);
  const { prompt, preview } = $derived(draft);

  const fouls = $derived(preview?.foul && !model.view?.house);
  const setAhead = oneAtATime((layout: string[][] | null) => client.send({ kind: "set-ahead", layout }));
</script>

<div class="row arranging">
  <button
    class="button tool"
    aria-label={t("undo-all")}
    title={t("undo-all")}
    disabled={!draft.puts.length || draft.confirmed}
    onclick={() => cardInput.change(() => draft.clear())}
    {@attach hotkey("U")}
  >
    <Icon name="undo" />
  </button>
  {#if draft.cards.length > 3}
    <button
      class="button tool"
      onclick={() => cardInput.change(() => (prefs.sortBySuit = !prefs.sortBySuit))}
      {@attach hotkey("S")}
    >
      {t(prefs.sortBySuit ? "sort-by-rank" : "sort-by-suit")}
    </button>
  {/if}
  <div class="grow">
    {#if asked && prompt}
      {#key asked.id}
        <PromptFieldset>
          <div class="row">
            {#if model.view?.house}
              <button
                class="button tool way"
                onclick={() => cardInput.change(() => draft.adopt(prompt.safe))}
                {@attach hotkey("H")}
              >
                {t("house-way")}
              </button>
            {/if}
            <!-- It waits for the preview, so that no foul is confirmed before its warning. -->
            <ActionButton
              label={t(fouls ? "confirm-foul" : "confirm-rows")}
              key="C"
              tone={fouls ? "fold" : "primary"}
              disabled={!preview?.allowed}
              onclick={() => client.act(asked.id, { kind: "arrange", layout: draft.layout })}
            />
          </div>
        </PromptFieldset>
      {/key}
    {:else if draft.confirmed}
      <div class="row">
        <ActionButton label={t("take-back-ahead")} key="B" onclick={() => setAhead(null)} />
      </div>
    {:else if draft.puts.length}
      <div class="row">
        <ActionButton
          label={t(fouls ? "confirm-foul" : "confirm-ahead")}
          key="C"
          tone={fouls ? "fold" : "call"}
          disabled={!preview?.allowed}
          onclick={() => setAhead(draft.layout)}
        />
      </div>
    {:else}
      <p class="quiet">{t("set-ahead")}</p>
    {/if}
  </div>
</div>

<style>
  .row {
    flex: none;
    gap: var(--space-2);
  }
  .tool {
    flex: none;
    width: 54px;
    height: 52px;
    padding: 0 var(--space-1);
    font-size: var(--type-small);
  }
  .tool:first-child:not(.way) {
    width: 44px;
  }
  .way {
    width: 30%;
    min-width: 62px;
  }
  p {
    font-size: var(--type-note);
    text-align: center;
  }
</style>
