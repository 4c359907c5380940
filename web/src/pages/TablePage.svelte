<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { faultText } from "../lib/toast.svelte";
  import NotFoundPage from "./NotFoundPage.svelte";
  import TurnAlerts from "../features/table/alerts/TurnAlerts.svelte";
  import RequestToasts from "../features/table/alerts/RequestToasts.svelte";
  import ScreenReaderUpdates from "../features/table/alerts/ScreenReaderUpdates.svelte";
  import TableScreen from "../features/table/TableScreen.svelte";
  import { provideSession, Session } from "../live/session.svelte";
  import { sheets } from "../features/table/sheets/sheets.svelte";

  /** With a `hand`, that one is replayed while the seat is kept. */
  const { id, hand }: { id: string; hand: number } = $props();

  // svelte-ignore state_referenced_locally
  const session = provideSession(new Session(id));
  onDestroy(() => {
    session.close();
    sheets.editedSettings = undefined;
    sheets.close();
  });
  $effect(() => {
    if (hand) untrack(sheets.close);
  });
</script>

{#if session.gone}
  <NotFoundPage why={faultText(session.gone)} />
{:else if session.ready}
  {#if hand}
    {#await import("./TableHandPage.svelte") then { default: TableHandPage }}<TableHandPage
        number={hand}
      />{/await}
  {:else}
    <TableScreen />
  {/if}
  <TurnAlerts />
  <RequestToasts />
  <ScreenReaderUpdates />
{:else}
  <main class="quiet" role="status">{session.trouble ? faultText(session.trouble) : t("connecting")}</main>
{/if}

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
    padding: 24px;
    text-align: center;
  }
</style>
