<!-- A player's name, chips, latest move and clock. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { nameOf, shortAmount, signed } from "../lib/text";
  import Icon from "../ui/Icon.svelte";
  import { clockOf } from "../live/turnClock";
  import type { Occupant } from "../live/occupants";
  import { useSession } from "../live/session.svelte";

  const { who, slim = false }: { who: Occupant; slim?: boolean } = $props();
  const session = useSession();
  const { player, view, stack, turn } = $derived(who);
  const points = $derived(session.table.settings.format === "points");
  /** What was bought or corrected since the hand on show ended. */
  const coming = $derived(session.settled && !points ? player.stack - stack : 0);

  const clock = $derived(player.bot ? undefined : clockOf(turn, session));

  const [tone, status] = $derived.by(() => {
    if (clock?.urgent) return ["urgent", t("seconds", { count: clock.seconds })];
    if (player.chair === null && !player.place) return ["", t("status-left")];
    if (player.away) return ["", t("status-away")];
    if (view && !session.view?.result && !session.view?.rows.length) {
      if (!view.stack && !view.out) return ["urgent", t("all-in")];
      if (view.last === "draw") return ["draw", t("move-draw", { count: view.drew.at(-1) ?? 0 })];
      if (view.last && !turn) return [view.last, t(`move-${view.last}`)];
    }
    if (!player.online) return ["", t("status-offline")];
    if (coming) return ["", t(coming > 0 ? "status-buys" : "status-corrected")];
    if (player.waits_for_blind && !view) return ["", t("status-waiting")];
    return ["", !view && session.table.in_hand ? t("status-waiting") : ""];
  });
  const chips = $derived(points ? signed(stack) : shortAmount(stack));
</script>

<div
  class={[
    "plate",
    { turn, slim, crowded: chips.length + status.length > 13, idle: view ? view.out : session.table.in_hand },
  ]}
>
  <div class="line">
    {#if player.program}<Icon name="bot" size="13px" /><span class="unseen">{t("a-bot")}</span>{/if}
    {#if !player.online}<i class="offline" title={t("status-offline")}></i>{/if}
    <span class="name one-line">{nameOf(player)}</span>
    {#if turn}<span class="unseen">{t("to-act")}</span>{/if}
  </div>
  <div class="line">
    {#if stack || !status || points || coming}<b class="fixed">{chips}</b>{/if}
    {#if status}<span class="status one-line {tone}">{status}</span>{/if}
  </div>
  {#if clock}
    <div class={["clock", { banked: clock.banked }]} style:scale="{clock.share} 1"></div>
  {/if}
</div>

<style>
  .plate {
    position: relative;
    display: grid;
    align-content: center;
    width: 112px;
    height: 36px;
    padding: 0 3px;
    overflow: hidden;
    border-radius: var(--radius-small);
    background: linear-gradient(var(--raised), var(--panel));
    box-shadow:
      0 0 0 1px var(--hairline),
      var(--shadow);
    font-size: var(--type-small);
    line-height: 15px;
    transition: box-shadow 0.2s;
  }
  .slim {
    grid-template-columns: auto max-content;
    justify-content: center;
    gap: 5px;
    height: 18px;
    font-size: var(--type-tiny);
  }
  .slim b {
    font-size: var(--type-tiny);
  }
  .slim b + .status:not(.urgent) {
    display: none;
  }
  .turn {
    background: linear-gradient(var(--deep-gold), var(--panel));
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 12px var(--gold);
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }
  b {
    color: var(--gold);
    font-size: var(--type-note);
  }
  .crowded {
    padding: 0 1px;
    letter-spacing: -0.02em;
  }
  .crowded b {
    font-size: var(--type-tiny);
  }
  .idle,
  .idle b {
    color: var(--faint);
  }
  .status {
    color: var(--quiet);
    font-size: var(--type-tiny);
    font-weight: 600;
  }
  .call,
  .check {
    color: var(--good);
  }
  .bet,
  .raise,
  .complete,
  .urgent {
    color: var(--hot);
  }
  .draw {
    color: var(--focus);
  }
  .offline {
    flex: none;
    width: 7px;
    height: 7px;
    border: 1.5px solid var(--bad);
    border-radius: 50%;
  }
  .clock {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: var(--good);
    transform-origin: left;
    transition: scale 0.25s linear;
  }
  .banked {
    background: var(--bad);
  }
</style>
