<!-- Where a personal link leads. It asks first, so that a messenger's preview cannot use the link up. -->
<script lang="ts">
  import { request } from "../lib/api";
  import { t } from "../lib/i18n.svelte";
  import { go } from "../lib/router.svelte";
  import { explain } from "../lib/toast.svelte";
  import type { Fault } from "../protocol";
  import PageHeader from "../ui/PageHeader.svelte";

  const [code, table] = location.hash.slice(1).split("/");
  history.replaceState(null, "", location.pathname);

  let fault = $state<Fault>();

  async function move(): Promise<void> {
    ({ fault } = await request("devices", { code }));
    if (!fault) go(table ? `/t/${encodeURIComponent(table)}` : "/", true);
  }
</script>

<main class="page">
  <PageHeader title={t("device-title")} />
  <p>{t("device-question")}</p>
  {#if fault}<p class="bad" role="alert">{explain(fault)}</p>{/if}
  <button class="button primary" onclick={move}>{t("device-continue")}</button>
</main>

<style>
  main {
    max-width: 460px;
  }
</style>
