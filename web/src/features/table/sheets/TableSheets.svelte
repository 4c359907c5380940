<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../../../lib/i18n.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import Confirm from "../../../ui/Confirm.svelte";
  import Sheet from "../../../ui/Sheet.svelte";
  import Chat from "../../chat/Chat.svelte";
  import ShareDeviceLink from "../../person/ShareDeviceLink.svelte";
  import { useTableUi } from "../tableUi.svelte";
  import PlayAgain from "../controls/PlayAgain.svelte";
  import ClaimSeat from "./ClaimSeat.svelte";
  import Hint from "./Hint.svelte";
  import Invite from "./Invite.svelte";
  import Join from "./Join.svelte";
  import Menu from "./Menu.svelte";
  import Rebuy from "./Rebuy.svelte";
  import { sheets } from "./sheets.svelte";

  const { model, log, client } = useLiveTable();
  const ui = useTableUi();
  const { table, player } = $derived(model);
  const over = $derived(table.stage === "over");
  const results = $derived(table.tournament ? "tournament" : "ledger");
  const endedBefore = model.table.stage === "over";
  const LAST_LOOK_MS = 3500;

  onMount(() => {
    // Only on arriving, and not on coming back from a replay.
    if (ui.greeted) return;
    ui.greeted = true;
    if (over) sheets.show(results);
    else if (!player && !model.me.host && model.canJoin) sheets.show("join");
  });

  const ended = $derived(log.entries.some(({ notice, fresh }) => notice?.what === "over" && !fresh));
  /** Not over a sheet that is being read, nor while a message is being typed. */
  function showResults(): void {
    if (!document.querySelector("dialog[open], input:focus")) sheets.show(results);
  }
  $effect(() => {
    if (!ended || endedBefore) return;
    const timer = setTimeout(showResults, LAST_LOOK_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if sheets.open === "rebuy"}
  <Rebuy />
{:else if sheets.open === "end"}
  <Confirm
    action={t("end-now")}
    question={t("end-question")}
    onyes={() => client.send({ kind: "last-hand", on: true })}
    onclose={sheets.close}
  />
{:else if sheets.open === "leave"}
  <Confirm
    action={t("leave")}
    question={t(model.knockoutUnderWay ? "leave-for-good" : "leave-hint")}
    onyes={() => client.send({ kind: "stand" })}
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
      {#snippet tools()}
        {#if model.toAct && name !== "hint"}
          <button class="button primary small fixed" onclick={sheets.backToTurn}>{t("back-to-turn")}</button>
        {/if}
      {/snippet}
      {#if name === "menu"}
        <Menu />
      {:else if name === "join"}
        <Join />
      {:else if name === "claim"}
        <ClaimSeat />
      {:else if name === "players"}
        {#await import("./Players.svelte") then { default: Players }}<Players />{/await}
      {:else if name === "ledger"}
        {#if over && (model.me.host || table.next_table)}<PlayAgain />{/if}
        {#await import("../../ledger/Ledger.svelte") then { default: Ledger }}<Ledger />{/await}
      {:else if name === "tournament" && table.tournament}
        {const id = $derived(table.tournament.id)}
        {#await import("../../tournament/TournamentSheet.svelte") then { default: TournamentSheet }}<TournamentSheet
            {id}
            here={client.tableId}
          />{/await}
      {:else if name === "result"}
        {#await import("./PastResult.svelte") then { default: PastResult }}<PastResult />{/await}
      {:else if name === "settings"}
        {#await import("./ChangeSettings.svelte") then { default: ChangeSettings }}<ChangeSettings />{/await}
      {:else if name === "preferences"}
        {#await import("../../preferences/Preferences.svelte") then { default: Preferences }}<Preferences
          />{/await}
        {#await import("../../person/OwnLook.svelte") then { default: OwnLook }}<OwnLook />{/await}
        {#await import("../../push/PushSettings.svelte") then { default: PushSettings }}<PushSettings
          />{/await}
      {:else if name === "chat"}
        <div class="chat"><Chat onreacted={sheets.close} /></div>
      {:else if name === "rules"}
        {#await import("../../rules/TableRules.svelte") then { default: TableRules }}<TableRules
            {table}
          />{/await}
      {:else if name === "hint"}
        {#if model.asked}<Hint asked={model.asked} />{:else}<p>{t("error-turn-passed")}</p>{/if}
      {:else if name === "hands"}
        {#await import("../../history/HandList.svelte") then { default: HandList }}<HandList />{/await}
      {:else if name === "figures"}
        {#await import("../../ledger/PlayerStats.svelte") then { default: PlayerStats }}<PlayerStats
          />{/await}
      {:else if name === "fair"}
        {#await import("../../fairness/FairnessDetails.svelte") then { default: FairnessDetails }}<FairnessDetails
            fairness={client.fairness}
          />{/await}
      {:else if name === "invite"}
        <Invite />
      {:else if name === "device"}
        <ShareDeviceLink table={client.tableId} />
      {/if}
    </Sheet>
  {/key}
{/if}

<style>
  .chat {
    display: grid;
    height: max(46dvh, min(280px, 100dvh - 84px));
  }
</style>
