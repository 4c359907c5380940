<script lang="ts">
  import { onDestroy } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { explain } from "../lib/toast.svelte";
  import NotFound from "../lobby/NotFound.svelte";
  import Room from "./Room.svelte";
  import { provideSession, Session } from "./session.svelte";
  import { sheets } from "./sheets.svelte";

  const { id }: { id: string } = $props();

  // svelte-ignore state_referenced_locally
  const session = provideSession(new Session(id));
  onDestroy(() => {
    session.close();
    sheets.close();
  });
</script>

{#if session.gone}
  <NotFound why={explain(session.gone)} />
{:else if session.ready}
  <Room />
{:else}
  <main class="quiet" role="status">{session.trouble ? explain(session.trouble) : t("connecting")}</main>
{/if}

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
  }
</style>
