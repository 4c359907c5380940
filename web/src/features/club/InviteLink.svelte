<script lang="ts">
  import { askFirst } from "../../lib/confirmation.svelte";
  import { linkTo } from "../../lib/links";
  import ShareLink from "../../ui/ShareLink.svelte";
  import type { ClubModel } from "./clubModel";
  import { t } from "./text";

  const { club, replaceable = false }: { club: ClubModel; replaceable?: boolean } = $props();

  const path = $derived(`${club.page}#${club.info.invite}`);
</script>

<p class="quiet">{t(club.info.approve ? "invite-about-approved" : "invite-about")}</p>
{#await linkTo(path) then link}<ShareLink {link} code={replaceable} />{/await}
{#if replaceable}
  <button
    class="button"
    onclick={() =>
      askFirst(t("replace-link"), t("replace-link-question"), () => club.change("POST", "/invite"))}
  >
    {t("replace-link")}
  </button>
{/if}
