<script lang="ts">
  import { acceptDrag } from "./history/opened.svelte";
  import { savePrefs } from "./lib/prefs.svelte";
  import { route } from "./lib/router.svelte";
  import DevicePage from "./lobby/DevicePage.svelte";
  import Home from "./lobby/Home.svelte";
  import NewTable from "./lobby/NewTable.svelte";
  import NotFound from "./lobby/NotFound.svelte";
  import TablePage from "./table/TablePage.svelte";
  import Toast from "./ui/Toast.svelte";

  const [page, id, , hand] = $derived(route.parts);
  $effect(savePrefs);
</script>

<svelte:window ondragover={acceptDrag} ondrop={acceptDrag} />

{#if !page}
  <Home />
{:else if page === "new"}
  <NewTable />
{:else if page === "t" && id}
  {#key id}<TablePage {id} hand={Number(hand)} />{/key}
{:else if page === "device"}
  <DevicePage />
{:else if page === "replay"}
  {#await import("./history/FilePage.svelte") then { default: FilePage }}<FilePage />{/await}
{:else if page === "odds"}
  {#await import("./odds/OddsPage.svelte") then { default: OddsPage }}<OddsPage {id} />{/await}
{:else if page === "rules"}
  {#await import("./rules/RulesPage.svelte") then { default: RulesPage }}<RulesPage topic={id} />{/await}
{:else}
  <NotFound />
{/if}
<Toast />
