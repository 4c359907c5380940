<!-- Who is here, and what the host can do about each. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { prefs } from "../../../lib/prefs.svelte";
  import { amount, isolated, nameOf, signed } from "../../../lib/text";
  import { BOT_LEVELS, type Command } from "../../../lib/types";
  import { useLiveTable } from "../../../live/liveTable";
  import type { PlayerInfo } from "../../../protocol";
  import AmountSheet from "../../../ui/AmountSheet.svelte";
  import Avatar from "../../../ui/Avatar.svelte";
  import Confirm from "../../../ui/Confirm.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import RadioGroup from "../../../ui/RadioGroup.svelte";

  const { model, client } = useLiveTable();
  const { table, me } = $derived(model);

  const hosting = $derived(me.host && table.stage !== "over");
  const players = $derived(
    table.players.filter((player) => player.chair !== null || !(player.bot || table.tournament)),
  );
  const hasFreeChair = $derived(
    players.filter(({ chair }) => chair !== null).length < (table.settings.seats ?? 0),
  );
  const knockout = $derived(model.knockoutUnderWay);
  let correcting = $state.raw<PlayerInfo>();
  let asking = $state.raw<Extract<Command, { kind: "remove" | "hand-over" | "correct" }>>();

  function correct(player: number, from: number, to: number): void {
    const command = { kind: "correct", player, by: to - from } as const;
    if (knockout && !to) asking = command;
    else if (command.by) void client.send(command);
  }

  function about(player: PlayerInfo): string {
    const found = [
      player.host && t("the-host"),
      player.bot && t(`level-${player.bot}`),
      player.program && t("a-bot"),
      player.chair === null && t(player.removed ? "status-removed" : "status-left"),
      player.away && t("status-away"),
      !player.online && t("status-offline"),
      player.muted && t("status-muted"),
    ];
    return found.filter(Boolean).join(" · ");
  }
</script>

<ul class="stack">
  {#each players as player (player.id)}
    {const { id, bot, muted, chair, host } = $derived(player)}
    <li class="stack">
      <div class="row">
        <Avatar who={player} />
        <div class="grow">
          <p class="name"><b>{nameOf(player)}</b></p>
          <p class="quiet">{about(player)}</p>
        </div>
        <p class="fixed chips">
          {amount(player.stack)}
          {#if player.buying}<small>{t("after-this-hand", { change: signed(player.buying) })}</small>{/if}
        </p>
      </div>
      {#if hosting}
        <div class="row wrap" role="group" aria-label={nameOf(player)}>
          {#if chair !== null && model.format.chips}
            <button class="button small" onclick={() => (correcting = player)}>{t("correct")}</button>
          {/if}
          {#if !bot && !host}
            <button
              class="button small"
              onclick={() => client.send({ kind: "mute", player: id, on: !muted })}
            >
              {t(muted ? "unmute" : "mute")}
            </button>
            {#if !player.program && !player.removed && (chair !== null || player.online)}
              <button class="button small" onclick={() => (asking = { kind: "hand-over", player: id })}>
                {t("hand-over")}
              </button>
            {/if}
          {/if}
          {#if chair !== null && !host}
            <button
              class="button small danger"
              onclick={() =>
                bot && !knockout
                  ? client.send({ kind: "remove", player: id })
                  : (asking = { kind: "remove", player: id })}
            >
              {t("remove")}
            </button>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>
{#if table.waiting.length}
  <p>{t("waiting-list", { names: table.waiting.map(isolated).join(", ") })}</p>
{/if}

{#if hosting && hasFreeChair && !knockout}
  <RadioGroup
    label={t("bot-level")}
    options={BOT_LEVELS}
    text={(level) => t(`level-${level}`)}
    bind:value={prefs.botLevel}
  />
  <button class="button" onclick={() => client.send({ kind: "add-bot", level: prefs.botLevel, chair: null })}>
    <Icon name="bot" />{t("add-bot")}
  </button>
{/if}

{#if asking}
  {const command = $derived(asking)}
  {const { kind, player } = $derived(command)}
  <Confirm
    action={t(kind)}
    question={t(`${kind}-question`, { name: model.nameOf(player) })}
    onyes={() => client.send(command)}
    onclose={() => (asking = undefined)}
  />
{/if}

{#if correcting}
  {const stack = $derived(correcting.stack + correcting.buying)}
  {const id = $derived(correcting.id)}
  <AmountSheet
    title={t("correct-title", { name: nameOf(correcting) })}
    start={stack}
    least={0}
    most={1e9}
    note={t("correct-note")}
    confirm={(to) => t("correct-confirm", { amount: to })}
    onamount={(to) => correct(id, stack, to)}
    onclose={() => (correcting = undefined)}
  />
{/if}

<style>
  li {
    gap: var(--space-3);
    padding-bottom: var(--space-5);
    border-bottom: 1px solid var(--raised);
  }
  .chips {
    text-align: right;
  }
  small {
    display: block;
    color: var(--gold);
  }
  .name {
    overflow-wrap: anywhere;
  }
  .wrap {
    gap: var(--space-3);
  }
  .wrap button {
    padding-inline: var(--space-4);
    font-weight: 500;
  }
  .wrap .danger {
    background: var(--raised);
    color: var(--bad);
  }
</style>
