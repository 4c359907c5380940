<script lang="ts">
  import { USUAL } from "../features/settings/presets";
  import { nextWeekly } from "../features/tournament/startTime";
  import { t } from "../features/tournament/text";
  import TournamentForm from "../features/tournament/TournamentForm.svelte";
  import { request } from "../lib/api";
  import { go } from "../lib/router.svelte";
  import { isolated, legName } from "../lib/text";
  import { faultText } from "../lib/toast.svelte";
  import type { ClubInfo, Created, Fault, Lobby, TournamentInfo, TournamentSettings } from "../protocol";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import Switch from "../ui/Switch.svelte";

  /** `from` is the tournament that is copied, or with `editing`, changed. */
  const { club, from, editing }: { club?: string; from?: string; editing: boolean } = $props();

  const USUAL_TOURNAMENT: TournamentSettings = {
    ...USUAL,
    format: "tournament",
    seats: 9,
    stack: 10_000,
    bet: 100,
    minutes: 180,
    levels: [],
    buy_in: 100,
    prizes: [],
    late_levels: 5,
    re_entries: 0,
    add_on: null,
    remove_absent: false,
    deals: true,
  };
  let counted = $state(true);

  async function save(
    settings: TournamentSettings,
    start: number | null,
    club?: string | null,
  ): Promise<Fault | undefined> {
    const { value, fault } = editing
      ? await request<null>(`tournaments/${from}/commands`, { command: { kind: "change", settings, start } })
      : await request<Created>("tournaments", { settings, start, club, counted });
    if (!fault) go(`/m/${value?.id ?? from}`, true);
    return fault;
  }
</script>

{#snippet form(old?: TournamentInfo)}
  {const inClub = $derived(old?.club ?? club)}
  <TournamentForm
    initial={{
      settings: old?.settings ?? USUAL_TOURNAMENT,
      start: old?.starts_at ? (editing ? old.starts_at : nextWeekly(old.starts_at)) : null,
      entrants: Math.max(old ? 2 : 18, old?.standing.entries ?? 0),
    }}
    action={t(editing ? "save" : "create-tournament")}
    save={(settings, start) => save(settings, start, inClub)}
  >
    {#if inClub && !editing}<Switch label={t("table-counts")} bind:checked={counted} />{/if}
  </TournamentForm>
{/snippet}

<Page
  title={t(editing ? "change-tournament" : "new-tournament")}
  back={from ? `/m/${from}` : club && `/c/${club}`}
  width="narrow"
>
  {#if from}
    {#await request<TournamentInfo>(`tournaments/${from}?brief=true`) then { value, fault }}
      {#if fault}<p class="bad" role="alert">{faultText(fault)}</p>{:else}{@render form(value)}{/if}
    {/await}
  {:else}
    {#await request<ClubInfo | Lobby>(club ? `clubs/${club}` : "lobby") then { value }}
      {const last = value?.tournaments[0]}
      {#if last}
        <a class="button" href="/m/{last.id}/copy">
          <Icon name="again" /><span class="one-line">
            {t("copy-last", { name: isolated(last.tournament.name) || legName(last.tournament) })}
          </span>
        </a>
      {/if}
      {@render form()}
    {/await}
  {/if}
</Page>
