<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import ClubList from "../features/lobby/ClubList.svelte";
  import GameLinks from "../features/lobby/GameLinks.svelte";
  import MatchList from "../features/lobby/MatchList.svelte";
  import PasteLink from "../features/lobby/PasteLink.svelte";
  import PlayWithBots from "../features/lobby/PlayWithBots.svelte";
  import TableList from "../features/lobby/TableList.svelte";
  import TournamentList from "../features/lobby/TournamentList.svelte";
  import { GAMES } from "../lib/catalogue";
  import { t } from "../lib/i18n.svelte";
  import { Resource } from "../lib/resource.svelte";
  import { faultText } from "../lib/toast.svelte";
  import type { Listed, ListedTournament, Lobby, MyTable } from "../protocol";
  import Hero from "../ui/Hero.svelte";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";

  const installed = new MediaQuery("(display-mode: standalone)");
  const AN_EVENING = 6 * 3600;
  const isGoingOn = ({ table, active_at }: Listed): boolean =>
    table.stage !== "over" && Date.now() / 1000 - active_at < AN_EVENING;
  const isComing = ({ tournament }: ListedTournament): boolean => tournament.stage !== "over";
  /** One that is over stays among the matches until its last hand has been seen. */
  const isMatch = ({ table, my_name, unseen_hands }: MyTable): boolean =>
    table.slow && (table.stage === "over" ? unseen_hands > 0 : !my_name || table.players.includes(my_name));

  const REFRESH_MS = 20_000;
  const answer = new Resource<Lobby>(() => "lobby", REFRESH_MS);
  let challenging = $state(false);
</script>

<Page width="wide">
  {#snippet tools()}
    <a class="icon-button" href="/me" aria-label={t("my-profile")}><Icon name="person" /></a>
  {/snippet}
  <!-- Drawn at once with the lists, so that no button moves under a finger. -->
  {#if answer.value || answer.fault}
    {const lobby = $derived(answer.value)}
    {const matches = $derived(lobby?.mine.filter(isMatch) ?? [])}
    {const mine = $derived(lobby?.mine.filter((one) => !isMatch(one)) ?? [])}
    {const tournaments = $derived(lobby?.tournaments ?? [])}
    {const current = $derived(mine.find(isGoingOn))}
    {const hasPlayed = $derived(Boolean(lobby?.mine.length || tournaments.length || lobby?.clubs.length))}
    {const now = $derived(lobby?.now ?? 0)}
    {#if answer.fault}<p class="bad" role="alert">{faultText(answer.fault)}</p>{/if}
    <MatchList title={t("your-turn")} matches={matches.filter((one) => one.your_turn)} {now} />
    <TableList title={t("still-playing")} tables={current ? [current] : []} />
    <MatchList title={t("other-matches")} matches={matches.filter((one) => !one.your_turn)} {now} />
    {#if hasPlayed}
      <button class="button challenge" onclick={() => (challenging = true)}>
        <Icon name="clock" />{t("challenge-friend")}
      </button>
    {/if}
    <TournamentList title={t("my-tournaments")} tournaments={tournaments.filter(isComing)} />
    <ClubList clubs={lobby?.clubs ?? []} />
    <div class="top">
      <Hero cards={["Ts", "Js", "Qs", "Ks", "As"]}>
        <h2>{t("tagline")}</h2>
        <p>{t("pitch", { count: GAMES.size })}</p>
        <a class="button primary" href="/new"><Icon name="people" />{t("new-table")}</a>
      </Hero>
      <div class="stack">
        {#if installed.current}<PasteLink />{/if}
        <PlayWithBots />
        <nav>
          <a class="button" href="/rules"><Icon name="book" />{t("rule-book")}</a>
          <a class="button" href="/odds"><Icon name="percent" />{t("calculator")}</a>
          <a class="button" href="/hands"><Icon name="graph" />{t("my-hands")}</a>
          <a class="button" href="/replay"><Icon name="again" />{t("open-file")}</a>
        </nav>
      </div>
    </div>
    <div class="tiles">
      <a class="row panel" href="/new-tournament">
        <Icon name="flag" />
        <span class="grow">
          <b>{t("new-tournament")}</b><br /><span class="quiet">{t("new-tournament-hint")}</span>
        </span>
      </a>
      <a class="row panel" href="/new-club">
        <Icon name="cup" />
        <span class="grow"><b>{t("new-club")}</b><br /><span class="quiet">{t("new-club-hint")}</span></span>
      </a>
      {#if !hasPlayed}
        <a class="row panel" href="/recover">
          <Icon name="key" />
          <span class="grow"><b>{t("recover")}</b><br /><span class="quiet">{t("recover-hint")}</span></span>
        </a>
      {/if}
    </div>
    <TableList title={t("my-tables")} tables={mine.filter((one) => one !== current)} />
    <TournamentList title={t("past-tournaments")} tournaments={tournaments.filter((one) => !isComing(one))} />
    <TableList title={t("public-tables")} tables={lobby?.public ?? []} />
    <GameLinks />
  {/if}
</Page>
{#if challenging}
  {#await import("../features/challenge/ChallengeSheet.svelte") then { default: ChallengeSheet }}<ChallengeSheet
      clubs={answer.value?.clubs ?? []}
      onclose={() => (challenging = false)}
    />{/await}
{/if}

<style>
  .top {
    display: grid;
    gap: var(--space-5);
  }
  h2 {
    font-size: clamp(var(--type-headline), 3.4vw, var(--type-display));
    font-weight: 800;
    line-height: 1.15;
    text-wrap: balance;
  }
  p {
    color: var(--on-cloth);
  }
  nav {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-4);
  }
  nav a {
    flex-direction: column;
    justify-content: start;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-3);
    background: var(--panel);
    font-size: var(--type-label);
  }
  .panel {
    gap: var(--space-5);
  }
  .challenge :global(svg),
  .panel :global(svg),
  nav :global(svg) {
    color: var(--gold);
  }
  @media (min-width: 900px) and (min-height: 560px) {
    .top {
      grid-template-columns: 1fr 360px;
      gap: var(--space-6);
    }
    .stack {
      display: flex;
      flex-direction: column;
      gap: var(--space-6);
    }
    nav {
      flex: 1;
      grid-auto-flow: row;
    }
    nav a {
      flex-direction: row;
      gap: var(--space-5);
      padding: var(--space-4) var(--space-7);
      border-radius: calc(1.5 * var(--radius));
      font-size: var(--type-body);
    }
  }
</style>
