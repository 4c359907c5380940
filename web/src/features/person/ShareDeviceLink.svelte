<script lang="ts">
  import { requestOrToast } from "../../lib/api";
  import { t } from "../../lib/i18n.svelte";
  import { linkTo } from "../../lib/links";
  import type { DeviceLink } from "../../protocol";
  import ShareLink from "../../ui/ShareLink.svelte";

  /** With a `table`, the link leads on to it. */
  const { table = "" }: { table?: string } = $props();

  async function personalLink(): Promise<string | undefined> {
    const link = await requestOrToast<DeviceLink>("device-links", {});
    return link && linkTo(`/device#${link.code}${table && `/${table}`}`);
  }
</script>

<p class="quiet">{t("device-hint")}</p>
{#await personalLink() then link}
  {#if link}<ShareLink {link} />{/if}
{/await}
