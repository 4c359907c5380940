<!-- At a tournament's table, when I am not being asked anything: why it waits, and where I stand. -->
<script lang="ts">
  import { countdown } from "../../../lib/dates";
  import { t } from "../../../lib/i18n.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import type { AtTournament } from "../../../protocol";

  const { tournament }: { tournament: AtTournament } = $props();
  const { model, client } = useLiveTable();
  const { table, player } = $derived(model);
  const { id, play } = $derived(tournament);

  const seated = $derived(player?.chair != null && table.stage !== "over");
  const waiting = $derived.by(() => {
    if (table.paused) return t("paused");
    if (table.in_hand || table.stage === "over") return "";
    if (play.phase === "break") return t("break-left", { time: countdown(play.ends_at - model.now) });
    if (play.phase === "last-hands" || play.hand_for_hand) return t("waiting-for-tables");
    return play.waits ? t("waiting-for-players") : table.hands_played ? "" : t("about-to-deal");
  });
</script>

{#if seated && player?.away}
  <button class="button primary grow" onclick={() => client.send({ kind: "sit-out", on: false })}>
    {t("come-back")}
  </button>
{:else if waiting && (seated || !player)}
  <b class="grow" data-waiting>{waiting}</b>
{/if}
{#if player && (!seated || (play.phase === "break" && tournament.standing.registration_open))}
  {#await import("../../tournament/EntryAtTable.svelte") then { default: EntryAtTable }}<EntryAtTable
      {id}
      here={client.tableId}
    />{/await}
{/if}
{#if !seated}<a class="button grow" href="/m/{id}">{t("to-the-tournament")}</a>{/if}

<style>
  b {
    color: var(--pale-gold);
    text-align: center;
  }
</style>
