<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import ClubList from "../features/lobby/ClubList.svelte";
  import GameLinks from "../features/lobby/GameLinks.svelte";
  import PasteLink from "../features/lobby/PasteLink.svelte";
  import PlayWithBots from "../features/lobby/PlayWithBots.svelte";
  import TableList from "../features/lobby/TableList.svelte";
  import TournamentList from "../features/lobby/TournamentList.svelte";
  import { requestOrToast } from "../lib/api";
  import { GAMES } from "../lib/catalogue";
  import { t } from "../lib/i18n.svelte";
  import type { Listed, ListedTournament, Lobby } from "../protocol";
  import Hero from "../ui/Hero.svelte";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";

  const installed = new MediaQuery("(display-mode: standalone)");
  const AN_EVENING = 6 * 3600;
  const isGoingOn = ({ table, active_at }: Listed): boolean =>
    table.stage !== "over" && Date.now() / 1000 - active_at < AN_EVENING;
  const isComing = ({ tournament }: ListedTournament): boolean => tournament.stage !== "over";
</script>

<Page width="wide">
  {#snippet tools()}
    <a class="icon-button" href="/me" aria-label={t("my-profile")}><Icon name="person" /></a>
  {/snippet}
  <!-- Drawn at once with the lists, so that no button moves under a finger. -->
  {#await requestOrToast<Lobby>("lobby") then lobby}
    {const mine = lobby?.mine ?? []}
    {const tournaments = lobby?.tournaments ?? []}
    {const current = mine.find(isGoingOn)}
    <TableList title={t("still-playing")} tables={current ? [current] : []} />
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
      {#if !mine.length && !tournaments.length && !lobby?.clubs.length}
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
  {/await}
</Page>

<style>
  .top {
    display: grid;
    gap: 12px;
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
    gap: 8px;
  }
  nav a {
    flex-direction: column;
    justify-content: start;
    gap: 4px;
    padding: 10px 6px;
    background: var(--panel);
    font-size: var(--type-label);
  }
  .panel {
    gap: 14px;
  }
  .panel :global(svg),
  nav :global(svg) {
    color: var(--gold);
  }
  @media (min-width: 900px) and (min-height: 560px) {
    .top {
      grid-template-columns: 1fr 360px;
      gap: 16px;
    }
    .stack {
      display: flex;
      flex-direction: column;
      gap: 16px;
    }
    nav {
      flex: 1;
      grid-auto-flow: row;
    }
    nav a {
      flex-direction: row;
      gap: 14px;
      padding: 10px 20px;
      border-radius: calc(1.5 * var(--radius));
      font-size: var(--type-body);
    }
  }
</style>
