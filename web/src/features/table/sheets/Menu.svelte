<script lang="ts">
  import { change } from "../../../lib/api";
  import { GAMES } from "../../../lib/catalogue";
  import { askFirst } from "../../../lib/confirmation.svelte";
  import { t } from "../../../lib/i18n.svelte";
  import { go } from "../../../lib/router.svelte";
  import type { Command } from "../../../lib/types";
  import { useLiveTable } from "../../../live/liveTable";
  import Icon, { type IconName } from "../../../ui/Icon.svelte";
  import { gamesIn } from "../../settings/presets";
  import { sheets, type SheetName } from "./sheets.svelte";

  const { model, client } = useLiveTable();
  const { table, me, player } = $derived(model);

  const open = $derived(table.stage !== "over");
  const playing = $derived(table.stage === "playing");
  const seated = $derived(open && player && player.chair !== null ? player : undefined);
  const hasBoard = $derived(gamesIn(table.settings).some((game) => GAMES.get(game)?.board));
  const mayReplaceHost = $derived(model.inCompany && !me.host && !table.host_online && !table.takeover);

  function askToHost(): void {
    sheets.close();
    askFirst(t("take-over"), t("take-over-question"), () => client.send({ kind: "take-over", on: true }));
  }

  async function deleteTable(): Promise<void> {
    const home = table.club ? `/c/${table.club}` : "/";
    if (await change("DELETE", `tables/${client.tableId}`)) go(home, true);
  }
</script>

{#snippet opens(icon: IconName, sheet: SheetName, label: string = `sheet-${sheet}`)}
  <button class="button" onclick={() => sheets.show(sheet)}><Icon name={icon} />{t(label)}</button>
{/snippet}

{#snippet sends(icon: IconName, label: string, command: Command)}
  <button class="button" onclick={() => (void client.send(command), sheets.close())}>
    <Icon name={icon} />{t(label)}
  </button>
{/snippet}

<div class="items">
  {#if table.tournament}{@render opens("cup", "tournament")}{:else}{@render opens("link", "invite")}{/if}
  {@render opens("people", "players")}
  {@render opens("graph", "ledger")}
  {@render opens("person", "preferences")}
  {#if table.hands_played}
    {@render opens("list", "hands")}
    {@render opens("percent", "figures")}
    <a class="button" href="/t/{client.tableId}/hands/{table.hands_played}">
      <Icon name="again" />{t("replay-last")}
    </a>
  {/if}
  {#if player?.hands}
    <a class="button" href="/hands/night/{client.tableId}"><Icon name="bulb" />{t("review-night")}</a>
  {/if}
  {#if seated}
    {#if model.format.rebuys}{@render opens("chip", "rebuy", "rebuy")}{/if}
    {@render sends(seated.away ? "play" : "pause", seated.away ? "come-back" : "sit-out", {
      kind: "sit-out",
      on: !seated.away,
    })}
    {#if !table.tournament}{@render opens("leave", "leave")}{/if}
  {/if}
  {#if player || me.host}{@render opens("phone", "device")}{/if}
  {#if open && !player && !me.asked && !table.tournament}{@render opens("key", "claim")}{/if}
  {#if mayReplaceHost}
    <button class="button" onclick={askToHost}><Icon name="flag" />{t("take-over")}</button>
  {/if}
  {#if table.club}
    <a class="button" href="/c/{table.club}"><Icon name="cup" />{t("to-the-club")}</a>
  {/if}
  <a class="button" href="/"><Icon name="home" />{t("front-page")}</a>
</div>

{#if me.host}
  <h3>{t("the-host")}</h3>
  <div class="items">
    {#if open}{@render opens("sliders", "settings")}{/if}
    {#if playing}
      {@render sends(table.paused ? "play" : "pause", table.paused ? "resume" : "pause", {
        kind: "pause",
        on: !table.paused,
      })}
      {#if hasBoard && !table.bomb_pot_due}{@render sends("bomb", "bomb-pot", { kind: "bomb-pot" })}{/if}
      {#if !table.in_hand && (!table.can_deal || table.paused)}
        {@render opens("flag", "end", "end-now")}
      {:else}
        {@render sends("flag", table.last_hand_called ? "play-on" : "call-last-hand", {
          kind: "last-hand",
          on: !table.last_hand_called,
        })}
      {/if}
    {/if}
    <button
      class="button"
      onclick={() => askFirst(t("delete-table"), t("delete-table-question"), deleteTable)}
    >
      <Icon name="trash" />{t("delete-table")}
    </button>
  </div>
{/if}

<style>
  .items {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(140px, 24%), 1fr));
    grid-auto-rows: 1fr;
    gap: var(--space-4);
  }
  @media (min-height: 501px) {
    .items {
      grid-template-columns: 1fr 1fr;
    }
  }
  .items :global(svg) {
    color: var(--gold);
  }
  .button {
    justify-content: flex-start;
    min-height: 48px;
    padding: var(--space-2) var(--space-4);
    font-size: var(--type-label);
    font-weight: 500;
    text-align: left;
  }
</style>
