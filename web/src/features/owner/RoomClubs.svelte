<script lang="ts">
  import { requestOrToast } from "../../lib/api";
  import { askFirst } from "../../lib/confirmation.svelte";
  import { linkTo } from "../../lib/links";
  import { oneAtATime } from "../../lib/oneAtATime";
  import type { Resource } from "../../lib/resource.svelte";
  import { isolated } from "../../lib/text";
  import type { DeviceLink, OverseenClub, RoomReport } from "../../protocol";
  import Collapsible from "../../ui/Collapsible.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { t } from "./text";

  const { room, clubs }: { room: Resource<RoomReport>; clubs: OverseenClub[] } = $props();

  let offer = $state<{ name: string; link: string }>();

  const offerRestore = oneAtATime(async ({ id, owner }: OverseenClub) => {
    const made = await requestOrToast<DeviceLink>(`owner/clubs/${id}/restore`, {});
    if (made) offer = { name: isolated(owner ?? ""), link: await linkTo(`/c/${id}/restore#${made.code}`) };
  });
</script>

{#each clubs as club (club.id)}
  <Collapsible
    title={isolated(club.name)}
    note={t("club-size", { members: club.members, tables: club.tables })}
  >
    {#if club.owner}
      <p>{t("club-owner", { name: isolated(club.owner) })}</p>
      <button class="button small" onclick={() => offerRestore(club)}>{t("restore-offer")}</button>
    {/if}
    <button
      class="button small risky"
      onclick={() =>
        askFirst(t("delete-club"), t("delete-club-question"), () =>
          room.change("DELETE", `owner/clubs/${club.id}`),
        )}
    >
      {t("delete-club")}
    </button>
  </Collapsible>
{:else}
  <p class="panel quiet">{t("no-clubs")}</p>
{/each}
{#if offer}
  <Sheet title={t("link")} onclose={() => (offer = undefined)}>
    <p>{t("restore-about", { name: offer.name })}</p>
    <ShareLink link={offer.link} />
  </Sheet>
{/if}
