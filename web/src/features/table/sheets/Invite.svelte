<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import ShareLink from "../../../ui/ShareLink.svelte";
  import { tableLink } from "../../../lib/links";
  import { useSession } from "../../../live/session.svelte";
  import { sheets } from "./sheets.svelte";

  const session = useSession();
</script>

<p class="quiet">{t("invite-hint")}</p>
{#await tableLink(session.id) then link}<ShareLink {link} />{/await}
{#if session.me.host}
  <p class="quiet">{t("host-warning")}</p>
  <button class="button small" onclick={() => sheets.show("device")}>{t("add-device")}</button>
{/if}
