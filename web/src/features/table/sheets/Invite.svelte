<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { linkTo } from "../../../lib/links";
  import { useLiveTable } from "../../../live/liveTable";
  import ShareLink from "../../../ui/ShareLink.svelte";
  import RecoveryWords from "../../person/RecoveryWords.svelte";

  const { model, client } = useLiveTable();
</script>

<p class="quiet">{t(model.table.club ? "invite-members-hint" : "invite-hint")}</p>
{#await linkTo(`/t/${client.tableId}`) then link}<ShareLink {link} />{/await}
{#if model.me.host}<RecoveryWords why={t("host-warning")} />{/if}
