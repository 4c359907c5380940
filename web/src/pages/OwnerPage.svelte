<script lang="ts">
  import EndOrDelete from "../features/owner/EndOrDelete.svelte";
  import PersonRow from "../features/owner/PersonRow.svelte";
  import RoomClubs from "../features/owner/RoomClubs.svelte";
  import RoomPolicy from "../features/owner/RoomPolicy.svelte";
  import RoomTables from "../features/owner/RoomTables.svelte";
  import { sizeText } from "../features/owner/sizes";
  import { t } from "../features/owner/text";
  import RecoveryWords from "../features/person/RecoveryWords.svelte";
  import { request } from "../lib/api";
  import { Resource } from "../lib/resource.svelte";
  import { go, route, takeSecret } from "../lib/router.svelte";
  import { amount, isolated, legName } from "../lib/text";
  import type { Fault, RoomReport } from "../protocol";
  import Collapsible from "../ui/Collapsible.svelte";
  import Facts from "../ui/Facts.svelte";
  import LinkPrompt from "../ui/LinkPrompt.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import Page from "../ui/Page.svelte";
  import Tabs from "../ui/Tabs.svelte";

  const TABS = ["room", "tables", "clubs", "people"];
  const tab = $derived(TABS.includes(route.parts[1]) ? route.parts[1] : "room");
  const room = new Resource<RoomReport>(() => (void tab, "owner"));
  let linked = $state(Boolean(takeSecret()));

  $effect(() => {
    if (route.hash) linked = Boolean(takeSecret());
  });

  async function follow(code: string): Promise<Fault | undefined> {
    const { fault } = await request("owner", { code });
    if (fault) return fault;
    go("/owner", true);
    await room.reload();
  }
</script>

<Page title={t("owner-title")}>
  {#if room.fault?.code === "not-owner"}
    {#if linked}<LinkPrompt question={t("owner-question")} action={t("owner-accept")} {follow} />{:else}
      <p class="panel" role="alert">{t("error-not-owner")}</p>
    {/if}
    <p class="quiet">{t("owner-link-about")}</p>
    <a class="button" href="/recover/owner">{t("enter-words")}</a>
  {:else}
    <Tabs current={tab} tabs={TABS.map((id) => ({ id, label: t(`tab-${id}`), href: `/owner/${id}` }))} />
    <Loaded from={room}>
      {#snippet children(report)}
        {const { usage } = $derived(report)}
        {#if tab === "tables"}
          {#each usage.tournaments.filter(({ tournament }) => tournament.stage !== "over") as { id, tournament } (id)}
            <Collapsible
              title={isolated(tournament.name) || legName(tournament)}
              note="{t('format-tournament')} · {t('entered-count', { count: tournament.entries })}"
            >
              <div class="row wrap">
                <EndOrDelete {id} over={false} what="tournament" change={room.change} />
              </div>
            </Collapsible>
          {/each}
          <RoomTables />
        {:else if tab === "clubs"}
          <RoomClubs {room} clubs={usage.clubs} />
        {:else if tab === "people"}
          <p class="quiet">{t("people-about")}</p>
          {#each usage.marked as person (person.id)}<PersonRow {person} change={room.change} />{/each}
        {:else}
          <Facts
            facts={[
              ...(["playing", "tables", "hands", "people"] as const).map((what): [string, string] => [
                t(`usage-${what}`),
                amount(usage[what]),
              ]),
              [t("usage-bytes"), sizeText(usage.bytes)],
            ]}
          />
          <RoomPolicy {room} {report} />
          <RecoveryWords why={t("words-why-owner")} />
        {/if}
      {/snippet}
    </Loaded>
  {/if}
</Page>
