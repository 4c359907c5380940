<!-- A table against bots, in one tap. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import { BOT_LEVELS } from "../../lib/types";
  import Icon from "../../ui/Icon.svelte";
  import GameSelect from "../settings/GameSelect.svelte";
  import { practice } from "../settings/presets";
  import { openTable } from "./openTable";

  let opening = $state(false);

  async function play(): Promise<void> {
    const settings = practice(prefs.botGame);
    const bots = Array.from({ length: (settings.seats ?? 2) - 1 }, () => prefs.botLevel);
    opening = true;
    await openTable({ settings, name: prefs.name || t("guest"), bots, start: true });
    opening = false;
  }
</script>

<section>
  <h3>{t("with-bots")}</h3>
  <GameSelect label={t("setting-game")} mixes="named" bind:value={prefs.botGame} />
  <select aria-label={t("bot-level")} bind:value={prefs.botLevel}>
    {#each BOT_LEVELS as level (level)}<option value={level}>{t(`level-${level}.many`)}</option>{/each}
  </select>
  <button class="button" disabled={opening} onclick={play}><Icon name="bot" />{t("play-bots")}</button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: var(--space-4);
    padding: var(--space-5);
    border-radius: calc(1.5 * var(--radius));
    background: var(--panel);
  }
  h3,
  button {
    grid-column: span 2;
  }
  button {
    min-height: 48px;
    background: var(--call);
  }
</style>
