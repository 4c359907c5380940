<!-- A player's name, chips, latest move and clock. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { shortAmount, signed } from "../lib/text";
  import Icon from "../ui/Icon.svelte";
  import { useScene, type Occupant, type PlayerStatus } from "./scene";

  const { who, slim = false }: { who: Occupant; slim?: boolean } = $props();
  const scene = useScene();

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
  const chips = $derived(scene.forPoints ? signed(stack) : shortAmount(stack));
</script>

<div
  class={[
    "plate",
    { turn: toAct, slim, crowded: chips.length + status.length > 13, idle: view ? view.out : waiting },
  ]}
>
  <div class="line">
    {#if program}<Icon name="bot" size="13px" /><span class="unseen">{t("a-bot")}</span>{/if}
    {#if offline}<i class="offline" title={t("status-offline")}></i>{/if}
    <span class="name one-line">{who.name}</span>
    {#if toAct}<span class="unseen">{t("to-act")}</span>{/if}
  </div>
  <div class="line">
    {#if stack || !status || scene.forPoints || chipsPending}<b class="fixed">{chips}</b>{/if}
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
