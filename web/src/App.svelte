<script lang="ts">
  import { acceptDrag } from "./features/history/openedFile.svelte";
  import { savePrefs } from "./lib/prefs.svelte";
  import { route } from "./lib/router.svelte";
  import DevicePage from "./pages/DevicePage.svelte";
  import HomePage from "./pages/HomePage.svelte";
  import NewTablePage from "./pages/NewTablePage.svelte";
  import NotFoundPage from "./pages/NotFoundPage.svelte";
  import TablePage from "./pages/TablePage.svelte";
  import Toast from "./ui/Toast.svelte";

  const [page, id, , hand] = $derived(route.parts);
  $effect(savePrefs);
</script>

<svelte:window ondragover={acceptDrag} ondrop={acceptDrag} />

{#if !page}
  <HomePage />
{:else if page === "new"}
  <NewTablePage />
{:else if page === "t" && id}
  {#key id}<TablePage {id} hand={Number(hand)} />{/key}
{:else if page === "device"}
  <DevicePage />
{:else if page === "replay"}
  {#await import("./pages/ReplayFilePage.svelte") then { default: ReplayFilePage }}<ReplayFilePage />{/await}
{:else if page === "odds"}
  {#await import("./pages/OddsPage.svelte") then { default: OddsPage }}<OddsPage {id} />{/await}
{:else if page === "rules"}
  {#await import("./pages/RulesPage.svelte") then { default: RulesPage }}<RulesPage topic={id} />{/await}
{:else}
  <NotFoundPage />
{/if}
<Toast />
