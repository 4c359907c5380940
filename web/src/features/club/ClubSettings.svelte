<script lang="ts">
  import { change } from "../../lib/api";
  import { askFirst } from "../../lib/confirmation.svelte";
  import { Resource } from "../../lib/resource.svelte";
  import { go } from "../../lib/router.svelte";
  import type { Standings } from "../../protocol";
  import Loaded from "../../ui/Loaded.svelte";
  import NameForm from "../../ui/NameForm.svelte";
  import Page from "../../ui/Page.svelte";
  import Switch from "../../ui/Switch.svelte";
  import type { ClubModel } from "./clubModel";
  import InviteLink from "./InviteLink.svelte";
  import SeasonSettings from "./SeasonSettings.svelte";
  import { t } from "./text";

  const { club }: { club: ClubModel } = $props();

  const path = $derived(`${club.route}/standings`);
  const standings = new Resource<Standings>(() => path);

  async function deleteClub(): Promise<void> {
    if (await change("DELETE", club.route)) go("/", true);
  }
</script>

<Page title={t("club-settings")} back={club.page} width="narrow">
  <NameForm
    label={t("club-name")}
    name={club.info.name}
    longest={40}
    save={(name) => club.change("PATCH", "", { name })}
  />
  <h2>{t("invitation")}</h2>
  <Switch
    label={t("approve")}
    bind:checked={() => club.info.approve, (approve) => club.change("PATCH", "", { approve })}
  />
  <InviteLink {club} replaceable />
  <h2>{t("season")}</h2>
  <Loaded from={standings}>
    {#snippet children({ season })}{#key season.number}<SeasonSettings {club} {season} />{/key}{/snippet}
  </Loaded>
  {#if club.me.role === "owner"}
    <button
      class="button risky"
      onclick={() => askFirst(t("delete-club"), t("delete-club-question"), deleteClub)}
    >
      {t("delete-club")}
    </button>
  {/if}
</Page>
