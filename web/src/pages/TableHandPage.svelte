<script lang="ts">
  import FairnessButton from "../features/fairness/FairnessButton.svelte";
  import FairnessDetails from "../features/fairness/FairnessDetails.svelte";
  import FairnessWarning from "../features/fairness/FairnessWarning.svelte";
  import Downloads from "../features/history/Downloads.svelte";
  import Replayer from "../features/history/Replayer.svelte";
  import ReplayScreen from "../features/history/ReplayScreen.svelte";
  import { t } from "../features/history/text";
  import { request, type Answer } from "../lib/api";
  import { linkTo } from "../lib/links";
  import { go } from "../lib/router.svelte";
  import { legName } from "../lib/text";
  import { faultText } from "../lib/toast.svelte";
  import { useLiveTable } from "../live/liveTable";
  import type { Replay } from "../protocol";
  import Icon from "../ui/Icon.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import Sheet from "../ui/Sheet.svelte";

  const { number }: { number: number } = $props();
  const { model, client } = useLiveTable();
  const { fairness } = client;

  let found = $state.raw<Answer<Replay>>();
  let sharing = $state(false);
  let explaining = $state(false);

  $effect(() => {
    const wanted = number;
    void request<Replay>(`tables/${client.tableId}/hands/${wanted}`).then(
      (answer) => wanted === number && (found = answer),
    );
  });
</script>

<ReplayScreen
  title={t("hand-title", { number })}
  detail={found?.value ? legName(found.value.leg) : ""}
  back="/t/{client.tableId}"
  {number}
  hands={model.table.hands_played}
  onnumber={(other) => go(`/t/${client.tableId}/hands/${other}`, true)}
>
  {#snippet tools()}
    {#if model.toAct}<a class="button primary small" href="/t/{client.tableId}">{t("back-to-turn")}</a>{/if}
    {#if found?.value}<FairnessButton {fairness} hand={number} onopen={() => (explaining = true)} />{/if}
    <button class="icon-button" aria-label={t("share-hand")} onclick={() => (sharing = true)}>
      <Icon name="link" />
    </button>
  {/snippet}
  <FairnessWarning {fairness} hand={number} onopen={() => (explaining = true)} />
  {#if found?.fault}
    <p role="alert">{faultText(found.fault)}</p>
  {:else if found}
    {#key found}
      <Replayer replay={found.value} players={model.table.players}>
        {#snippet note()}
          {#if found?.value?.frames[0].view.seat != null}
            <a class="button small" href="/hands/hand/{client.tableId}~{number}">
              <Icon name="bulb" size="18px" />{t("review-hand")}
            </a>
          {/if}
        {/snippet}
      </Replayer>
    {/key}
  {/if}
</ReplayScreen>

{#if explaining}
  <Sheet title={t("sheet-fair")} onclose={() => (explaining = false)}>
    <FairnessDetails {fairness} hand={number} />
  </Sheet>
{/if}
{#if sharing}
  <Sheet title={t("share-hand")} onclose={() => (sharing = false)}>
    <p class="quiet">{t("share-hand-note")}</p>
    {#await linkTo(`/t/${client.tableId}/hands/${number}`) then link}<ShareLink {link} code={false} />{/await}
    <h3>{t("download-hand")}</h3>
    <Downloads table={client.tableId} hand={number} />
  </Sheet>
{/if}

<style>
  /* A phone's header has no room for it, so it takes a line of its own. */
  @media (max-width: 559px) {
    a {
      flex: 1 0 90%;
      order: 1;
      margin: var(--space-2) var(--space-4);
    }
  }
</style>
