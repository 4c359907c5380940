<script lang="ts">
  import { loadLanguage, t } from "../lib/i18n.svelte";
  import { prefs } from "../lib/prefs.svelte";

  const other = $derived(prefs.language === "en" ? "ru" : "en");
</script>

<button type="button" class="button small fixed" lang={other} onclick={() => loadLanguage(other)}>
  {t("other-language")}
</button>
