<script lang="ts">
  import { untrack, type Component } from "svelte";
  import { acceptDrag } from "./features/history/openedFile.svelte";
  import { renewPush } from "./features/push/subscription";
  import { confirmation } from "./lib/confirmation.svelte";
  import { closeNotifications } from "./lib/notifications";
  import { prefs, savePrefs } from "./lib/prefs.svelte";
  import { route } from "./lib/router.svelte";
  import { applyTheme } from "./lib/theme";
  import HomePage from "./pages/HomePage.svelte";
  import NotFoundPage from "./pages/NotFoundPage.svelte";
  import TablePage from "./pages/TablePage.svelte";
  import Confirm from "./ui/Confirm.svelte";
  import Toast from "./ui/Toast.svelte";

  /** Those that take no properties. */
  const PLAIN_PAGES: Record<string, () => Promise<{ default: Component }>> = {
    device: () => import("./pages/DevicePage.svelte"),
    hands: () => import("./pages/MyHandsPage.svelte"),
    invited: () => import("./pages/InvitedPage.svelte"),
    me: () => import("./pages/ProfilePage.svelte"),
    "new-club": () => import("./pages/NewClubPage.svelte"),
    owner: () => import("./pages/OwnerPage.svelte"),
    recover: () => import("./pages/RecoverPage.svelte"),
    replay: () => import("./pages/ReplayFilePage.svelte"),
  };

  const [page, id, part, hand] = $derived(route.parts);
  $effect(savePrefs);
  $effect(applyTheme);
  $effect(() => void (id && closeNotifications()));
  // The room writes its messages in this browser's language, and may have dropped the subscription.
  $effect(() => {
    if (prefs.language && untrack(() => prefs.push)) void renewPush();
  });
</script>

<svelte:document onvisibilitychange={closeNotifications} />
<svelte:window ondragover={acceptDrag} ondrop={acceptDrag} />

{#if !page}
  <HomePage />
{:else if page === "t" && id}
  {#key id}<TablePage {id} hand={Number(hand)} />{/key}
{:else if page === "new" || (page === "c" && id && part === "new")}
  {#await import("./pages/NewTablePage.svelte") then { default: NewTablePage }}{#key id}<NewTablePage
        club={page === "c" ? id : undefined}
      />{/key}{/await}
{:else if page === "new-tournament" || (page === "c" && part === "new-tournament") || (page === "m" && ["edit", "copy"].includes(part))}
  {#await import("./pages/PlanTournamentPage.svelte") then { default: PlanPage }}{#key `${id}/${part}`}<PlanPage
        club={page === "c" ? id : undefined}
        from={page === "m" ? id : undefined}
        editing={part === "edit"}
      />{/key}{/await}
{:else if page === "m" && id}
  {#await import("./pages/TournamentPage.svelte") then { default: TournamentPage }}{#key id}<TournamentPage
        {id}
      />{/key}{/await}
{:else if page === "c" && id}
  {#await import("./pages/ClubPage.svelte") then { default: ClubPage }}{#key id}<ClubPage
        {id}
      />{/key}{/await}
{:else if Object.hasOwn(PLAIN_PAGES, page)}
  {#await PLAIN_PAGES[page]() then { default: PlainPage }}<PlainPage />{/await}
{:else if page === "odds"}
  {#await import("./pages/OddsPage.svelte") then { default: OddsPage }}<OddsPage {id} />{/await}
{:else if page === "rules"}
  {#await import("./pages/RulesPage.svelte") then { default: RulesPage }}<RulesPage topic={id} />{/await}
{:else}
  <NotFoundPage />
{/if}
{#if confirmation.asked}
  <Confirm {...confirmation.asked} onclose={() => (confirmation.asked = undefined)} />
{/if}
<Toast />
