<script lang="ts">
  import FairnessDetails from "../features/fairness/FairnessDetails.svelte";
  import FairnessButton from "../features/fairness/FairnessButton.svelte";
  import FairnessWarning from "../features/fairness/FairnessWarning.svelte";
  import { request, type Answer } from "../lib/api";
  import { t } from "../lib/i18n.svelte";
  import { go } from "../lib/router.svelte";
  import { faultText } from "../lib/toast.svelte";
  import { legName } from "../lib/text";
  import type { Replay } from "../protocol";
  import { tableLink } from "../lib/links";
  import { useSession } from "../live/session.svelte";
  import { sheets } from "../features/table/sheets/sheets.svelte";
  import Icon from "../ui/Icon.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Downloads from "../features/history/Downloads.svelte";
  import Replayer from "../features/history/Replayer.svelte";
  import ReplayScreen from "../features/history/ReplayScreen.svelte";

  const { number }: { number: number } = $props();
  const session = useSession();
  const { fairness } = session;

  let found = $state.raw<Answer<Replay>>();
  let sharing = $state(false);

  $effect(() => {
    const wanted = number;
    void request<Replay>(`tables/${session.id}/hands/${wanted}`).then(
      (answer) => wanted === number && (found = answer),
    );
  });
</script>

<ReplayScreen
  title={t("hand-title", { number })}
  detail={found?.value ? legName(found.value.leg) : ""}
  back="/t/{session.id}"
  {number}
  hands={session.table.hands_played}
  onnumber={(other) => go(`/t/${session.id}/hands/${other}`, true)}
>
  {#snippet tools()}
    {#if session.toAct}<a class="button primary small" href="/t/{session.id}">{t("back-to-turn")}</a>{/if}
    {#if fairness && found?.value}<FairnessButton {fairness} hand={number} />{/if}
    <button class="icon-button" aria-label={t("share-hand")} onclick={() => (sharing = true)}>
      <Icon name="link" />
    </button>
  {/snippet}
  {#if fairness}<FairnessWarning {fairness} hand={number} />{/if}
  {#if found?.fault}
    <p role="alert">{faultText(found.fault)}</p>
  {:else if found}
    {#key found}
      <Replayer
        id="{session.id}/{found.value.hand.number}"
        replay={found.value}
        today={session.table.players}
      />
    {/key}
  {/if}
</ReplayScreen>

{#if fairness && sheets.open === "fair"}
  <Sheet title={t("sheet-fair")} onclose={sheets.close}><FairnessDetails {fairness} hand={number} /></Sheet>
{/if}
{#if sharing}
  <Sheet title={t("share-hand")} onclose={() => (sharing = false)}>
    <p class="quiet">{t("share-hand-note")}</p>
    {#await tableLink(session.id) then link}<ShareLink link="{link}/hands/{number}" code={false} />{/await}
    <h3>{t("download-hand")}</h3>
    <Downloads table={session.id} hand={number} />
  </Sheet>
{/if}

<style>
  /* A phone's header has no room for it, so it takes a line of its own. */
  @media (max-width: 559px) {
    a {
      flex: 1 0 90%;
      order: 1;
      margin: 4px 8px;
    }
  }
</style>
