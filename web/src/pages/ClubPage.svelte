<script lang="ts">
  import { ClubModel } from "../features/club/clubModel";
  import ClubNews from "../features/club/ClubNews.svelte";
  import ClubNotices from "../features/club/ClubNotices.svelte";
  import ClubSettings from "../features/club/ClubSettings.svelte";
  import InviteLink from "../features/club/InviteLink.svelte";
  import JoinClub from "../features/club/JoinClub.svelte";
  import MemberList from "../features/club/MemberList.svelte";
  import MemberScreen from "../features/club/MemberScreen.svelte";
  import NightList from "../features/club/NightList.svelte";
  import RestoreMember from "../features/club/RestoreMember.svelte";
  import SeasonStandings from "../features/club/SeasonStandings.svelte";
  import { t } from "../features/club/text";
  import TableList from "../features/lobby/TableList.svelte";
  import TournamentList from "../features/lobby/TournamentList.svelte";
  import RecoveryWords from "../features/person/RecoveryWords.svelte";
  import { Resource } from "../lib/resource.svelte";
  import { route } from "../lib/router.svelte";
  import { isolated } from "../lib/text";
  import { faultText } from "../lib/toast.svelte";
  import type { ClubInfo } from "../protocol";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import Tabs from "../ui/Tabs.svelte";
  import NotFoundPage from "./NotFoundPage.svelte";

  const { id }: { id: string } = $props();

  const TABS = ["play", "standings", "members"];
  const info = new Resource<ClubInfo>(() => `clubs/${id}`, 5000);
  const club = $derived(info.value && new ClubModel(info.value, info.change));
  const [part = "play", first, second] = $derived(route.parts.slice(2));
  const member = $derived(part === "members" ? club?.member(Number(first)) : undefined);
  const tab = $derived(TABS.includes(part) ? part : "play");
</script>

{#if part === "restore"}
  <RestoreMember {id} onjoin={info.reload} />
{:else if club && member}
  {#key member.id}<MemberScreen {club} {member} season={Number(second)} />{/key}
{:else if club?.admin && part === "settings"}
  <ClubSettings {club} />
{:else if club}
  <Page title={isolated(club.info.name)}>
    {#snippet tools()}
      {#if club.admin}
        <a class="icon-button" href="{club.page}/settings" aria-label={t("club-settings")}>
          <Icon name="sliders" />
        </a>
      {/if}
    {/snippet}
    <Tabs
      current={tab}
      tabs={TABS.map((id) => ({
        id,
        label: t(`tab-${id}`),
        href: id === "play" ? club.page : `${club.page}/${id}`,
      }))}
    />
    {#if info.fault}<p class="bad" role="alert">{faultText(info.fault)}</p>{/if}
    {#if tab === "standings"}
      <SeasonStandings {club} number={Number(first)} />
    {:else if tab === "members"}
      <ClubNotices {club} />
      <MemberList {club} />
    {:else}
      <div class="row">
        <a class="button primary grow" href="{club.page}/new">{t("new-club-table")}</a><a
          class="button grow"
          href="{club.page}/new-tournament"
        >
          {t("new-tournament")}
        </a>
      </div>
      <ClubNotices {club} />
      {#if club.admin && club.withStatus("active").length < 4}<InviteLink {club} />{/if}
      <TournamentList
        title={t("tournaments")}
        tournaments={club.info.tournaments.filter(({ tournament }) => tournament.stage !== "over")}
      />
      <TableList title={t("open-tables")} tables={club.info.tables} />
      <RecoveryWords why={t(club.admin ? "words-why-admin" : "words-why-member")} />
      <NightList {club} most={3} />
      <ClubNews {club} />
    {/if}
  </Page>
{:else if info.fault?.code === "not-member"}
  <JoinClub {id} refusal={info.fault} onjoin={info.reload} />
{:else if info.fault}
  <NotFoundPage why={faultText(info.fault)} />
{/if}
