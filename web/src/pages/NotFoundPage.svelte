<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import Hero from "../ui/Hero.svelte";
  import Page from "../ui/Page.svelte";

  /** With `recover`, the page is there for another person, who this one may be. */
  const { why, recover = false }: { why?: string; recover?: boolean } = $props();
</script>

<Page title={t(recover ? "no-entry" : "not-found")} width="narrow">
  <Hero cards={["7c", "2h"]}>
    <p role="alert">{why ?? t("no-such-page")}</p>
    <a class="button primary" href="/">{t("front-page")}</a>
    {#if recover}<a class="button" href="/recover{location.pathname}">{t("enter-words")}</a>{/if}
  </Hero>
</Page>
