<script lang="ts">
  import Card from "../cards/Card.svelte";
  import ChooseFile from "../history/ChooseFile.svelte";
  import { ask } from "../lib/api";
  import { GAMES } from "../lib/catalogue";
  import { t } from "../lib/i18n.svelte";
  import { prefs } from "../lib/prefs.svelte";
  import { LEVELS } from "../lib/types";
  import type { Lobby } from "../protocol";
  import GameSelect from "../settings/GameSelect.svelte";
  import { practice } from "../settings/presets";
  import Icon from "../ui/Icon.svelte";
  import LanguageSwitch from "../ui/LanguageSwitch.svelte";
  import TableList from "./TableList.svelte";
  import { openTable } from "./tables";

  let opening = $state(false);

  async function playBots(): Promise<void> {
    const settings = practice(prefs.botGame);
    const bots = Array.from({ length: (settings.seats ?? 2) - 1 }, () => prefs.botLevel);
    opening = true;
    await openTable({ settings, name: prefs.name || t("guest"), bots, start: true });
    opening = false;
  }
</script>

<svelte:head><title>vabank</title></svelte:head>

<main class="page">
  <header class="row">
    <img src="/icon.svg" alt="" width="30" height="30" />
    <h1 class="grow">{t("brand")}</h1>
    <LanguageSwitch />
  </header>

  <section class="hero">
    <div class="fan" aria-hidden="true">
      {#each ["Ts", "Jh", "Qc", "Kd", "As"] as card, place (card)}
        <div style:rotate="{(place - 2) * 11}deg"><Card {card} /></div>
      {/each}
    </div>
    <h2>{t("tagline")}</h2>
    <p>{t("pitch", { count: GAMES.size })}</p>
    <a class="button primary" href="/new"><Icon name="people" />{t("new-table")}</a>
  </section>

  <section class="bots">
    <GameSelect label={t("setting-game")} mixes="named" bind:value={prefs.botGame} />
    <select aria-label={t("bot-level")} bind:value={prefs.botLevel}>
      {#each LEVELS as level (level)}<option value={level}>{t(`level-${level}.many`)}</option>{/each}
    </select>
    <button class="button" disabled={opening} onclick={playBots}><Icon name="bot" />{t("play-bots")}</button>
  </section>

  {#await ask<Lobby>("lobby") then lobby}
    <TableList title={t("my-tables")} tables={lobby?.mine ?? []} />
    <TableList title={t("public-tables")} tables={lobby?.public ?? []} />
  {/await}

  <nav class="row wrap">
    <a class="button grow" href="/rules"><Icon name="book" />{t("rule-book")}</a>
    <a class="button grow" href="/odds"><Icon name="percent" />{t("calculator")}</a>
    <ChooseFile />
  </nav>
</main>

<style>
  main {
    gap: 16px;
  }
  nav > :global(*) {
    flex-basis: auto;
  }
  header {
    min-height: 48px;
  }
  h1 {
    font-size: 1.5rem;
    letter-spacing: -0.02em;
  }
  .hero {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 28px 20px 24px;
    border-radius: 24px;
    background: radial-gradient(ellipse at 50% 20%, var(--felt), var(--felt-edge));
    box-shadow: inset 0 0 40px #0006;
    text-align: center;
  }
  .hero h2 {
    font-size: clamp(1.4rem, 5vw, 2rem);
    line-height: 1.15;
    text-wrap: balance;
  }
  .hero p {
    max-width: 30em;
    color: #d9ebe1;
  }
  .hero a {
    width: min(100%, 320px);
    min-height: 52px;
    margin-top: 8px;
    font-size: 1.1rem;
  }
  .fan {
    --card: clamp(58px, 12vw, 84px);
    display: flex;
    margin-bottom: 18px;
  }
  .fan div {
    margin: 0 calc(var(--card) * -0.33);
    transform-origin: 50% 150%;
  }
  .bots {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 8px;
    padding: 12px;
    border-radius: 18px;
    background: var(--panel);
  }
  .bots button {
    grid-column: span 2;
    min-height: 48px;
    background: var(--call);
  }
  @media (min-width: 640px) {
    .bots {
      grid-template-columns: 3fr 2fr 3fr;
      align-items: center;
    }
    .bots button {
      grid-column: auto;
      min-height: 44px;
    }
  }
</style>
