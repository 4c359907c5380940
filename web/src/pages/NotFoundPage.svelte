<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import Hero from "../ui/Hero.svelte";
  import Page from "../ui/Page.svelte";

  const { why }: { why?: string } = $props();
</script>

<Page title={t("not-found")} width="narrow">
  <Hero cards={["7c", "2h"]}>
    <p role="alert">{why ?? t("no-such-page")}</p>
    <a class="button primary" href="/">{t("front-page")}</a>
  </Hero>
</Page>
