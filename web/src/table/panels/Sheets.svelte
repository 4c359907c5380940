<script lang="ts">
  import { onMount } from "svelte";
  import Explanation from "../../fair/Explanation.svelte";
  import { ask } from "../../lib/api";
  import { t } from "../../lib/i18n.svelte";
  import type { DeviceLink } from "../../protocol";
  import AmountSheet from "../../ui/AmountSheet.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Hint from "../controls/Hint.svelte";
  import { roomAddress, tableLink } from "../links";
  import { canJoin } from "../occupants";
  import { useSession } from "../session.svelte";
  import { sheets } from "../sheets.svelte";
  import ChangeSettings from "./ChangeSettings.svelte";
  import Chat from "./Chat.svelte";
  import Join from "./Join.svelte";
  import Ledger from "./Ledger.svelte";
  import Menu from "./Menu.svelte";
  import Players from "./Players.svelte";
  import Preferences from "./Preferences.svelte";

  const session = useSession();
  const { table, player } = $derived(session);
  const over = $derived(table.stage === "over");
  const LAST_LOOK_MS = 3500;

  onMount(() => {
    if (over) sheets.show("ledger");
    else if (!player && !session.me.host && canJoin(session)) sheets.show("join");
  });

  const ended = $derived(session.log.some(({ notice, fresh }) => notice?.what === "over" && !fresh));
  $effect(() => {
    if (!ended) return;
    const timer = setTimeout(() => sheets.show("ledger"), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  });

  async function personalLink(): Promise<string | undefined> {
    const link = await ask<DeviceLink>("device-links", {});
    return link && `${await roomAddress()}/device#${link.code}/${session.id}`;
  }

  function leave(): void {
    void session.send({ kind: "stand" });
    sheets.close();
  }
</script>

{#if sheets.open === "rebuy"}
  {const most = $derived(table.settings.stack)}
  <AmountSheet
    title={t("rebuy")}
    start={most - (player?.stack ?? 0) > 0 ? most - (player?.stack ?? 0) : most}
    least={1}
    {most}
    note={t("rebuy-note")}
    confirm={(amount) => t("rebuy-confirm", { amount })}
    onamount={(amount) => session.send({ kind: "rebuy", amount })}
    onclose={sheets.close}
  />
{:else if sheets.open}
  {const name = $derived(sheets.open)}
  {#key name}
    <Sheet
      title={t(name === "ledger" && over ? "results" : `sheet-${name}`)}
      top={name === "join" || name === "chat"}
      wide={name === "rules" || name === "ledger"}
      onclose={sheets.close}
    >
      {#if name === "menu"}
        <Menu />
      {:else if name === "join"}
        <Join />
      {:else if name === "players"}
        <Players />
      {:else if name === "ledger"}
        <Ledger />
      {:else if name === "settings"}
        <ChangeSettings />
      {:else if name === "preferences"}
        <Preferences />
      {:else if name === "chat"}
        <div class="chat"><Chat /></div>
      {:else if name === "rules"}
        {#await import("../../rules/TableRules.svelte") then { default: TableRules }}<TableRules
            {table}
          />{/await}
      {:else if name === "hint"}
        {#if session.asked}<Hint asked={session.asked} />{:else}<p>{t("error-turn-passed")}</p>{/if}
      {:else if name === "hands"}
        {#await import("../../history/HandList.svelte") then { default: HandList }}<HandList />{/await}
      {:else if name === "figures"}
        {#await import("../../history/PlayerResults.svelte") then { default: PlayerResults }}<PlayerResults
          />{/await}
      {:else if name === "fair" && session.fairness}
        <Explanation fairness={session.fairness} />
      {:else if name === "invite"}
        <p class="quiet">{t("invite-hint")}</p>
        {#await tableLink(session.id) then link}<ShareLink {link} />{/await}
      {:else if name === "device"}
        <p class="quiet">{t("device-hint")}</p>
        {#await personalLink() then link}
          {#if link}<ShareLink {link} />{/if}
        {/await}
      {:else if name === "leave"}
        <p>
          {t(
            table.settings.format === "freezeout" && table.stage === "playing"
              ? "leave-for-good"
              : "leave-hint",
          )}
        </p>
        <button class="button danger" onclick={leave}>{t("leave")}</button>
      {/if}
    </Sheet>
  {/key}
{/if}

<style>
  .chat {
    display: grid;
    height: 46dvh;
  }
</style>
