<!-- The dealer's button, as large as the text around it. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
</script>

<b class="dealer" role="img" aria-label={t("the-button")} title={t("the-button")}>D</b>

<style>
  b {
    display: block;
    flex: none;
    width: 1.6em;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 1.5px 0 var(--faint);
    color: var(--ink);
    line-height: 1.6;
    text-align: center;
  }
</style>
