<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import Icon from "./Icon.svelte";
  import LanguageSwitch from "./LanguageSwitch.svelte";

  const { title, back = "/" }: { title: string; back?: string } = $props();
</script>

<svelte:head><title>{title} · vabank</title></svelte:head>

<header class="row">
  <a class="icon-button" href={back} aria-label={t("back")}><Icon name="back" /></a>
  <h1 class="grow">{title}</h1>
  <LanguageSwitch />
</header>

<style>
  a {
    margin-left: -10px;
  }
  h1 {
    font-size: 1.3rem;
    line-height: 1.15;
  }
</style>
