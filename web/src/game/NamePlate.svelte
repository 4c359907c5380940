<!-- A player's picture, name, chips, latest move and clock. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { signed, tableAmount } from "../lib/text";
  import Avatar from "../ui/Avatar.svelte";
  import Icon from "../ui/Icon.svelte";
  import { useScene, type Occupant, type PlayerStatus } from "./scene";

  interface Props {
    who: Occupant;
    slim?: boolean;
    /** Takes the place of the chips, where there is no room under the plate. */
    handName?: string;
  }
  const { who, slim = false, handName = "" }: Props = $props();
  const scene = useScene();
  const [ROOM_BESIDE_A_PICTURE, MOST_LETTERS_AT_FULL_SIZE] = [74, 9];

  const { view, stack } = $derived(who);
  const { toAct, clock, program, offline, waiting, chipsPending, absence, note }: PlayerStatus = $derived(
    scene.statusOf?.(who) ?? {},
  );
  const [tone, status] = $derived.by(() => {
    if (clock?.urgent) return ["urgent", t("seconds", { count: clock.seconds })];
    if (absence) return ["", absence];
    if (view && !scene.frame?.view.result && !scene.frame?.view.rows.length) {
      if (!view.stack && !view.out) return ["urgent", t("all-in")];
      if (view.last === "draw") return ["draw", t("move-draw", { count: view.drew.at(-1) ?? 0 })];
      if (view.last && !toAct) return [view.last, t(`move-${view.last}`)];
    }
    return ["", note ?? ""];
  });
  const chips = $derived(scene.forPoints ? signed(stack) : tableAmount(stack, scene.frame?.view));
  const hasChips = $derived(Boolean(stack || !status || scene.forPoints || chipsPending));
  let lowerWidth = $state(0);
  const won = $derived(view && view.won > view.paid);
</script>

<div
  class={[
    "plate dark",
    {
      turn: toAct,
      slim,
      won,
      tight: chips.length + status.length > MOST_LETTERS_AT_FULL_SIZE && status,
      crowded: lowerWidth > ROOM_BESIDE_A_PICTURE,
      idle: view ? view.out : waiting,
    },
  ]}
>
  <div class="picture"><Avatar who={who.picture} size={30} /></div>
  <div class="line">
    {#if program}<Icon name="bot" size="13px" /><span class="unseen">{t("a-bot")}</span>{/if}
    {#if offline}<i class="offline" title={t("status-offline")}></i>{/if}
    <span class="name one-line">{who.name}</span>
    {#if toAct}<span class="unseen">{t("to-act")}</span>{/if}
  </div>
  <div class="line lower" bind:offsetWidth={lowerWidth}>
    {#if handName}
      <span class="unseen">{chips}</span><span class="made one-line">{handName}</span>
    {:else}
      {#if hasChips}<b class="fixed">{chips}</b>{/if}
      {#if status}<span class="status one-line {tone}">{status}</span>{/if}
    {/if}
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
    padding: 0 var(--space-1) 0 calc(var(--space-8) + var(--space-4));
    overflow: hidden;
    border-radius: 18px var(--radius-small) var(--radius-small) 18px;
    background: linear-gradient(var(--raised), var(--panel));
    box-shadow:
      0 0 0 1px var(--hairline),
      var(--shadow);
    font-size: var(--type-small);
    line-height: 15px;
    transition: box-shadow 0.2s;
  }
  .picture {
    position: absolute;
    top: 3px;
    left: 3px;
    transform-origin: 0 0;
    transition: scale 0.2s;
  }
  .idle .picture {
    opacity: 0.45;
  }
  /* A long line takes the whole width, and the picture makes way. */
  .crowded,
  .slim {
    padding-left: var(--space-7);
    border-radius: var(--radius-small);
  }
  .crowded .picture,
  .slim .picture {
    top: 1px;
    scale: 0.54;
  }
  .lower {
    justify-self: center;
    width: max-content;
    max-width: 110px;
  }
  .crowded:not(.slim) .lower {
    margin-inline: -19px -1px;
  }
  .slim .lower {
    justify-self: end;
  }
  .slim {
    grid-template-columns: auto max-content;
    justify-content: center;
    gap: var(--space-2);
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
  .won {
    background: linear-gradient(var(--call), var(--panel) 130%);
    box-shadow:
      0 0 0 2px var(--good),
      0 0 18px var(--good);
  }
  .made {
    color: var(--pale-gold);
    font-size: var(--type-tiny);
    font-weight: 700;
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }
  b {
    color: var(--gold);
    font-size: var(--type-note);
  }
  .tight .lower {
    letter-spacing: -0.02em;
  }
  .tight b {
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
