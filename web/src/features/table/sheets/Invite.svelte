<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { tableLink } from "../../../lib/links";
  import { useLiveTable } from "../../../live/liveTable";
  import ShareLink from "../../../ui/ShareLink.svelte";
  import { sheets } from "./sheets.svelte";

  const { model, client } = useLiveTable();
</script>

<p class="quiet">{t("invite-hint")}</p>
{#await tableLink(client.tableId) then link}<ShareLink {link} />{/await}
{#if model.me.host}
  <p class="quiet">{t("host-warning")}</p>
  <button class="button small" onclick={() => sheets.show("device")}>{t("add-device")}</button>
{/if}
