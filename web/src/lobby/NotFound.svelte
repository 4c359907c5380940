<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import PageHeader from "../ui/PageHeader.svelte";

  const { why }: { why?: string } = $props();
</script>

<main class="page">
  <PageHeader title={t("brand")} />
  <p role="alert">{why ?? t("no-such-page")}</p>
  <a class="button primary" href="/">{t("front-page")}</a>
</main>

<style>
  main {
    max-width: 460px;
  }
</style>
