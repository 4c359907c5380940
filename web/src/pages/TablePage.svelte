<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import RequestToasts from "../features/table/alerts/RequestToasts.svelte";
  import ScreenReaderUpdates from "../features/table/alerts/ScreenReaderUpdates.svelte";
  import TurnAlerts from "../features/table/alerts/TurnAlerts.svelte";
  import { sheets } from "../features/table/sheets/sheets.svelte";
  import TableScreen from "../features/table/TableScreen.svelte";
  import { provideTableUi, TableUi } from "../features/table/tableUi.svelte";
  import { t } from "../lib/i18n.svelte";
  import { go } from "../lib/router.svelte";
  import { play } from "../lib/sounds";
  import { faultText, showToast } from "../lib/toast.svelte";
  import { connectToTable, provideLiveTable } from "../live/liveTable";
  import NotFoundPage from "./NotFoundPage.svelte";

  /** With a `hand`, that one is replayed while the seat is kept. */
  const { id, hand }: { id: string; hand: number } = $props();

  // svelte-ignore state_referenced_locally
  const live = provideLiveTable(connectToTable(id));
  const { model, client } = live;
  provideTableUi(new TableUi(live));
  onDestroy(() => {
    client.close();
    sheets.editedSettings = undefined;
    sheets.close();
  });
  $effect(() => {
    if (hand) untrack(sheets.close);
  });

  // Only a match that begins while this page is open is followed, so that an old table can still be read.
  let sawNoNext = false;
  $effect(() => {
    if (!model.ready) return;
    const next = model.table.next_table;
    if (next && sawNoNext) go(`/t/${next}`);
    sawNoNext = !next;
  });

  // The room seats one from the waiting list as sitting out, in case they have gone.
  let waited = false;
  $effect(() => {
    if (!model.ready) return;
    if (model.me.waits) waited = true;
    if (!waited || model.player?.chair == null) return;
    waited = false;
    untrack(() => {
      play("turn");
      showToast(t("your-chair-is-free"));
      if (!document.hidden) void client.send({ kind: "sit-out", on: false });
    });
  });

  let wasSeated = false;
  $effect(() => {
    if (!model.ready) return;
    const { moved } = model.me;
    if (moved && wasSeated) {
      showToast(t(`moved-${moved.why}`, { number: moved.number }));
      go(`/t/${moved.table}`, true);
    }
    wasSeated = model.player?.chair != null;
  });
</script>

{#if client.gone}
  <NotFoundPage
    why={faultText(client.gone)}
    recover={["not-member", "signed-out"].includes(client.gone.code)}
  />
{:else if model.ready}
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
  <main class="quiet" role="status">{client.trouble ? faultText(client.trouble) : t("connecting")}</main>
{/if}

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
    padding: var(--space-7);
    text-align: center;
  }
</style>
