<script lang="ts">
  import { requestOrToast } from "../../lib/api";
  import { t } from "../../lib/i18n.svelte";
  import { roomAddress } from "../../lib/links";
  import { useLiveTable } from "../../live/liveTable";
  import type { DeviceLink } from "../../protocol";
  import ShareLink from "../../ui/ShareLink.svelte";

  const { client } = useLiveTable();

  async function personalLink(): Promise<string | undefined> {
    const link = await requestOrToast<DeviceLink>("device-links", {});
    return link && `${await roomAddress()}/device#${link.code}/${client.tableId}`;
  }
</script>

<p class="quiet">{t("device-hint")}</p>
{#await personalLink() then link}
  {#if link}<ShareLink {link} />{/if}
{/await}
