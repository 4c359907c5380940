<!-- Whom a slow match waits for and how long, the latest move, and the way to my next match. -->
<script lang="ts">
  import { plainText } from "../../../game/eventText";
  import { askFirst } from "../../../lib/confirmation.svelte";
  import { duration } from "../../../lib/dates";
  import { t } from "../../../lib/i18n.svelte";
  import { Resource } from "../../../lib/resource.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import { linesOf } from "../../../live/logText";
  import type { Lobby } from "../../../protocol";
  import Icon from "../../../ui/Icon.svelte";
  import type { CatchUp } from "./catchUp.svelte";

  const { catchUp }: { catchUp: CatchUp } = $props();
  const { model, client, log } = useLiveTable();
  const { table, player, turns } = $derived(model);

  const REFRESH_MS = 20_000;
  const lobby = new Resource<Lobby>(() => "lobby", REFRESH_MS);
  const others = $derived(
    lobby.value?.mine.filter(
      ({ id, table, your_turn }) => your_turn && table.slow && id !== client.tableId,
    ) ?? [],
  );

  const invited = $derived(table.players.filter((one) => one.invited));
  const mine = $derived(Boolean(model.toAct || player?.invited));
  const turn = $derived(model.myTurn ?? turns.find(({ overdue }) => overdue) ?? turns.at(0));
  const mayEnd = $derived(
    player?.chair != null && turns.some((one) => one.overdue && one.player !== player.id),
  );

  const [status, detail] = $derived.by(() => {
    const seconds = table.settings.turn_seconds;
    const terms = seconds ? t("time-a-move", { time: duration(seconds) }) : t("no-clock");
    const host = table.players.find((one) => one.host);
    if (player?.invited)
      return [t("challenges-you", { name: host ? model.nameOf(host.id) : t("the-host") }), terms];
    if (invited.length)
      return [t("awaiting-answer", { names: invited.map(({ id }) => model.nameOf(id)).join(", ") }), terms];
    if (table.stage === "over") {
      const refusal =
        !table.hands_played && log.entries.findLast(({ notice }) => notice?.what === "declined");
      return [refusal ? plainText(linesOf(refusal, model)[0]) : t("slow-match"), t("finished")];
    }
    if (!turn || table.paused) return [t("slow-match"), terms];
    const name = model.nameOf(turn.player);
    if (turn.overdue && !mine) return [t("overdue", { name }), t("match-waits")];
    const time = turn.deadline && t("time-left", { time: duration(turn.deadline - model.now) });
    const whose = mine ? t("your-turn") : t("turn-of", { name });
    return mine && time ? [`${whose} · ${time}`, ""] : [whose, time || ""];
  });
  const latest = $derived(mine ? catchUp.moves.flatMap((entry) => linesOf(entry, model).map(plainText)) : []);

  function end(): void {
    askFirst(t("end-match"), t("end-match-question"), () => client.send({ kind: "end-match" }));
  }
</script>

<div class={["row match-bar", { mine }]} data-unasked>
  {#if latest.length}
    <button class="grow" onclick={catchUp.open}>
      <b class="one-line">{status}</b>
      <span class="one-line">{latest.join(" · ")}</span>
    </button>
  {:else}
    <p class="grow"><b class="one-line">{status}</b><span class="one-line">{detail}</span></p>
  {/if}
  {#if mayEnd}<button class="button small fixed" onclick={end}>{t("end-match.brief")}</button>{/if}
  {#if others.length && !mine}
    <a class="button small primary fixed" href="/t/{others[0].id}" aria-label={t("to-next-match")}>
      {mayEnd ? "" : t("to-next-match.brief")}<span class="waiting">{others.length}</span><Icon
        name="forward"
        size="16px"
      />
    </a>
  {:else}
    <a class="icon-button" href="/" aria-label={t("front-page")}><Icon name="home" /></a>
  {/if}
</div>

<style>
  .match-bar {
    height: 40px;
    gap: var(--space-2);
    padding: 0 var(--space-1) 0 var(--space-4);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--type-note);
    line-height: 1.25;
  }
  .grow {
    display: grid;
    text-align: left;
  }
  .grow span {
    color: var(--quiet);
  }
  .mine b {
    color: var(--gold);
  }
  .button {
    gap: var(--space-2);
    padding-inline: var(--space-4);
  }
  button.button {
    box-shadow: inset 0 0 0 1px var(--quiet);
  }
  .waiting {
    padding: 0 var(--space-2);
    border-radius: 9px;
    background: var(--on-gold);
    color: var(--gold);
    font-size: var(--type-small);
  }
</style>
