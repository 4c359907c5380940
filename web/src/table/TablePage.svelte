<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { explain } from "../lib/toast.svelte";
  import NotFound from "../lobby/NotFound.svelte";
  import Alerts from "./Alerts.svelte";
  import Answers from "./Answers.svelte";
  import Narrator from "./Narrator.svelte";
  import Room from "./Room.svelte";
  import { provideSession, Session } from "./session.svelte";
  import { sheets } from "./sheets.svelte";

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
  <NotFound why={explain(session.gone)} />
{:else if session.ready}
  {#if hand}
    {#await import("../history/TableHand.svelte") then { default: TableHand }}<TableHand
        number={hand}
      />{/await}
  {:else}
    <Room />
  {/if}
  <Alerts />
  <Answers />
  <Narrator />
{:else}
  <main class="quiet" role="status">{session.trouble ? explain(session.trouble) : t("connecting")}</main>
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
