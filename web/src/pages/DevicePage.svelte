<!-- Where a personal link leads. It asks first, so that a messenger's preview cannot use the link up. -->
<script lang="ts">
  import { request } from "../lib/api";
  import { t } from "../lib/i18n.svelte";
  import { go } from "../lib/router.svelte";
  import { faultText } from "../lib/toast.svelte";
  import type { Fault } from "../protocol";
  import Hero from "../ui/Hero.svelte";
  import Page from "../ui/Page.svelte";

  let link = $state(takeLink());
  let fault = $state<Fault>();
  let moving = false;

  /** The secret leaves the address bar for the history's entry, which outlasts a reload and Back. */
  function takeLink(): string {
    const found: string = location.hash.slice(1) || (history.state?.deviceLink ?? "");
    history.replaceState({ deviceLink: found }, "", location.pathname);
    return found;
  }

  /** Another link that is opened in the same tab changes only the hash. */
  function follow(): void {
    if (location.pathname.startsWith("/device")) [link, fault] = [takeLink(), undefined];
  }

  async function move(): Promise<void> {
    if (moving) return;
    moving = true;
    const [code, table] = link.split("/");
    ({ fault } = await request("devices", { code }));
    if (fault) moving = false;
    else go(table ? `/t/${encodeURIComponent(table)}` : "/", true);
  }
</script>

<svelte:window onpopstate={follow} />

<Page title={t("device-title")} width="narrow">
  <Hero cards={["??", "??"]}>
    {#if link}
      <p>{t("device-question")}</p>
      <button class="button primary" onclick={move}>{t("device-continue")}</button>
    {:else}
      <p>{t("device-incomplete")}</p>
    {/if}
  </Hero>
  {#if fault}<p class="bad" role="alert">{faultText(fault)}</p>{/if}
</Page>
