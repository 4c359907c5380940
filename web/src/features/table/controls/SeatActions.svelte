<!-- What I can do when I am not being asked anything: sit, start, come back, rebuy, show. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { prefs } from "../../../lib/prefs.svelte";
  import { go } from "../../../lib/router.svelte";
  import { shortAmount } from "../../../lib/text";
  import { useLiveTable } from "../../../live/liveTable";
  import Icon from "../../../ui/Icon.svelte";
  import { sheets } from "../sheets/sheets.svelte";
  import PlayAgain from "./PlayAgain.svelte";
  import TournamentSeat from "./TournamentSeat.svelte";

  const { model, client } = useLiveTable();
  const { table, me, player } = $derived(model);

  const seated = $derived(player && player.chair !== null ? player : undefined);
  const broke = $derived(seated && !seated.stack && !seated.buying && model.format.rebuys);
  const full = $derived(
    table.players.filter(({ chair }) => chair !== null).length >= (table.settings.seats ?? 0),
  );
  const stalled = $derived(table.stage === "playing" && !table.in_hand && !table.can_deal);

  async function withdraw(): Promise<void> {
    if (await client.send({ kind: "stand" })) go("/", true);
  }

  function comeBack(waiting: boolean): void {
    void client.send({ kind: "wait-for-blind", on: waiting });
    if (seated?.away) void client.send({ kind: "sit-out", on: false });
  }
</script>

<div class="row">
  {#if table.tournament}
    <TournamentSeat tournament={table.tournament} />
  {:else if table.stage === "over"}
    <button class="button grow" onclick={() => sheets.show("ledger")}>{t("results")}</button>
    <PlayAgain />
  {:else if player?.invited}
    <button class="button grow" onclick={withdraw}>{t("decline")}</button>
    <button class="button primary grow" onclick={() => client.send({ kind: "accept" })}>{t("accept")}</button>
  {:else if table.players.some(({ invited }) => invited)}
    {#if seated}<button class="button grow" onclick={withdraw}>
        {t(me.host ? "withdraw-challenge" : "leave")}
      </button>{/if}
    {#if me.host && table.can_deal}
      <button class="button primary grow" onclick={() => client.send({ kind: "start" })}>
        {t("start-without")}
      </button>
    {/if}
  {:else}
    {#if table.paused}<b class="paused grow">{t("paused")}</b>{/if}
    {#if me.refused && (model.canJoin || broke || !player)}
      <p class="bad refused">{t(`refused-${me.refused.what}`)}</p>
    {/if}
    {#if me.asked || me.waits}
      <p class="quiet grow" role="status">
        {me.waits ? t("place-in-line", { place: me.waits }) : t("asked-host")}
      </p>
      {#if !seated}<button class="button small fixed" onclick={() => client.send({ kind: "stand" })}>
          {t("cancel")}
        </button>{/if}
    {:else if model.canJoin}
      <button class="button primary grow" onclick={() => sheets.show("join")}>
        {t(model.full ? "join-the-line" : "take-a-seat")}
      </button>
    {:else if seated?.owes_blind && table.stakes.big_blind && !broke && (seated.away || seated.waits_for_blind)}
      {#if seated.away}
        <button class="button grow" onclick={() => comeBack(true)}>{t("wait-for-blind")}</button>
      {:else}
        <p class="quiet grow">{t("waiting-for-blind")}</p>
      {/if}
      <button class={["button grow", { primary: seated.away }]} onclick={() => comeBack(false)}>
        {t("post-blind", { amount: shortAmount(table.stakes.big_blind) })}
      </button>
    {:else if seated?.owes_blind && table.stakes.big_blind && !broke && !model.own}
      <p class="quiet grow">{t("will-post", { amount: shortAmount(table.stakes.big_blind) })}</p>
      <button class="button grow" onclick={() => comeBack(true)}>{t("wait-for-blind")}</button>
    {:else if seated?.away}
      <button class="button primary grow" onclick={() => client.send({ kind: "sit-out", on: false })}>
        {t("come-back")}
      </button>
    {:else if broke}
      <button class="button primary grow" onclick={() => sheets.show("rebuy")}>{t("rebuy")}</button>
    {:else if player?.place}
      <p class="quiet grow">{t("your-place", { place: player.place })}</p>
    {:else if !player}
      <button class="button grow" onclick={() => sheets.show("claim")}>{t("sheet-claim")}</button>
    {/if}
    {#if me.host && (table.stage === "waiting" || stalled) && !full && !model.knockoutUnderWay}
      <button
        class="button grow"
        onclick={() => client.send({ kind: "add-bot", level: prefs.botLevel, chair: null })}
      >
        <Icon name="bot" />{t("add-bot")}
      </button>
    {/if}
    {#if me.host && table.stage === "waiting"}
      <button
        class="button primary grow"
        disabled={!table.can_deal}
        onclick={() => client.send({ kind: "start" })}
      >
        {t("start")}
      </button>
    {:else if me.host && table.paused}
      <button class="button primary grow" onclick={() => client.send({ kind: "pause", on: false })}>
        {t("resume")}
      </button>
    {:else if seated && !seated.away && !broke && !me.asked && (stalled || table.stage === "waiting")}
      <p class="quiet grow">{t(stalled ? "waiting-for-players" : "waiting-for-host")}</p>
    {/if}
  {/if}
</div>

<style>
  div {
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    row-gap: var(--space-2);
  }
  div:not(:has(*)) {
    display: none;
  }
  p {
    text-align: center;
  }
  .refused {
    flex-basis: 100%;
    font-size: var(--type-label);
  }
  .paused {
    min-width: min-content;
    color: var(--gold);
    font-size: var(--type-headline);
    line-height: 44px;
    text-align: center;
  }
  .button {
    min-width: min-content;
    padding-inline: var(--space-4);
  }
</style>
