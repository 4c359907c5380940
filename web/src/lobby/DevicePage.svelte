<!-- Where a personal link leads. It asks first, so that a messenger's preview cannot use the link up. -->
<script lang="ts">
  import { request } from "../lib/api";
  import { t } from "../lib/i18n.svelte";
  import { go } from "../lib/router.svelte";
  import { explain } from "../lib/toast.svelte";
  import type { Fault } from "../protocol";
  import Cloth from "../ui/Cloth.svelte";
  import Page from "../ui/Page.svelte";

  const [code, table] = location.hash.slice(1).split("/");
  history.replaceState(null, "", location.pathname);

  let fault = $state<Fault>();

  async function move(): Promise<void> {
    ({ fault } = await request("devices", { code }));
    if (!fault) go(table ? `/t/${encodeURIComponent(table)}` : "/", true);
  }
</script>

<Page title={t("device-title")} width="narrow">
  <Cloth cards={["??", "??"]}>
    <p>{t("device-question")}</p>
    <button class="button primary" onclick={move}>{t("device-continue")}</button>
  </Cloth>
  {#if fault}<p class="bad" role="alert">{explain(fault)}</p>{/if}
</Page>
