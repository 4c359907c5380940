<script lang="ts">
  import { onDestroy } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { explain } from "../lib/toast.svelte";
  import NotFound from "../lobby/NotFound.svelte";
  import Alerts from "./Alerts.svelte";
  import Room from "./Room.svelte";
  import { provideSession, Session } from "./session.svelte";
  import { sheets } from "./sheets.svelte";

  /** With a `hand`, that one is replayed while the seat is kept. */
  const { id, hand }: { id: string; hand: number } = $props();

  // svelte-ignore state_referenced_locally
  const session = provideSession(new Session(id));
  onDestroy(() => {
    session.close();
    sheets.close();
  });
  $effect(() => {
    if (hand) sheets.close();
  });
</script>

{#if session.gone}
  <NotFound why={explain(session.gone)} />
{:else if session.ready}
  {#if hand}
    {#await import("../history/TableHand.svelte") then { default: TableHand }}<TableHand
        number={hand}
      />{/await}
    {#if session.asked}<a class="button primary small" href="/t/{id}">{t("back-to-turn")}</a>{/if}
  {:else}
    <Room />
  {/if}
  <Alerts />
{:else}
  <main class="quiet" role="status">{session.trouble ? explain(session.trouble) : t("connecting")}</main>
{/if}

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
  }
  a {
    position: fixed;
    top: 6px;
    left: 44px;
    z-index: 30;
  }
</style>
