<!-- The clock, the stakes and the field: what hangs on a card room's wall. -->
<script lang="ts">
  import { countdown, weekdayAndTime } from "../../lib/dates";
  import { amount, legName, nameOf, stakesText } from "../../lib/text";
  import type { LevelInfo, TournamentInfo } from "../../protocol";
  import Facts from "../../ui/Facts.svelte";
  import { t } from "./text";

  const { info, now }: { info: TournamentInfo; now: number } = $props();
  const { stage, starts_at, levels, level, phase, standing, settings } = $derived(info);

  const DAY = 24 * 3600;
  const left = $derived(phase === "last-hands" ? 0 : Math.max(0, info.ends_at - (info.paused_at ?? now)));
  const winners = $derived(info.entries.filter(({ place }) => place === 1));
  const mix = $derived(levels.some(({ leg }) => leg.game !== levels[0].leg.game));
  const described = ({ leg, stakes }: LevelInfo): string =>
    [mix && legName(leg), stakesText(stakes)].filter(Boolean).join(" · ");

  /** Of play and breaks, from now to the start of that level. */
  function secondsUntil(number: number): number {
    const coming = levels
      .slice(level + 1, number)
      .reduce((sum, one) => sum + one.level.seconds + one.level.break_seconds, 0);
    return left + (phase === "break" ? 0 : levels[level].level.break_seconds) + coming;
  }

  const notes = $derived.by(() => {
    if (stage !== "playing") return [];
    const breakAfter = levels.findIndex(
      (one, number) => number >= level + Number(phase !== "level") && one.level.break_seconds,
    );
    return [
      info.hand_for_hand && t("hand-for-hand"),
      !standing.registration_open && standing.left === standing.paid + 1 && t("bubble"),
      breakAfter >= 0 &&
        t("break-in", {
          time: countdown(secondsUntil(breakAfter + 1) - levels[breakAfter].level.break_seconds),
        }),
      standing.registration_open &&
        t("late-entry-for", { time: countdown(secondsUntil(settings.late_levels)) }),
    ].filter(Boolean);
  });
</script>

<section
  class={["winner", { resting: stage === "playing" && (phase !== "level" || info.paused_at) }]}
  data-stage={stage}
>
  {#if stage === "over"}
    <span>{winners.length ? t("winners", { count: winners.length }) : t("called-off")}</span>
    <b class="names">{winners.map(nameOf).join(", ")}</b>
    {#if winners.length && info.ending !== "won"}<span>{t(`ending-${info.ending}`)}</span>{/if}
  {:else if stage === "registering"}
    {#if starts_at === null}
      <b>{t("starts-on-word")}</b>
    {:else}
      <span>{t("starts-at", { time: weekdayAndTime(starts_at) })}</span>
      {#if starts_at <= now}
        <b>{t(standing.entries < 2 ? "needs-two" : "starting")}</b>
      {:else if starts_at - now < DAY}
        <b class="time" role="timer">{countdown(starts_at - now)}</b>
      {:else}
        <b>{t("in-days", { count: Math.round((starts_at - now) / DAY) })}</b>
      {/if}
    {/if}
    <span>{legName(settings)} · {stakesText(levels[0].stakes)}</span>
  {:else}
    <span>
      {info.paused_at
        ? t("paused")
        : phase === "level"
          ? t("level-number", { number: level + 1 })
          : t(`phase-${phase}`)}
    </span>
    <b class="time" role="timer">{countdown(left)}</b>
    {#if phase === "level"}<strong>{described(levels[level])}</strong>{/if}
    <span>{t("next-level", { stakes: described(levels[level + 1]) })}</span>
    {#if notes.length}
      <ul class="row wrap">
        {#each notes as note, place (place)}<li>{note}</li>{/each}
      </ul>
    {/if}
  {/if}
</section>
<Facts
  facts={[
    stage === "playing"
      ? [t("players-left"), t("so-many-of", { some: standing.left, all: standing.entries })]
      : [t("entries"), amount(standing.entries)],
    stage === "playing"
      ? [t("average-stack"), amount(standing.average)]
      : [t("setting-stack"), amount(settings.stack)],
    [t("pool"), amount(info.pool)],
  ]}
/>

<style>
  section {
    gap: var(--space-1);
    padding: clamp(var(--space-5), 2.5vmin, var(--space-9));
    font-size: clamp(var(--type-body), 2.6vmin, 34px);
  }
  .resting {
    background: radial-gradient(ellipse at top, var(--line), var(--panel));
  }
  section .time {
    font-size: clamp(52px, 15vmin, 190px);
    line-height: 1.05;
  }
  section .names,
  strong {
    font-size: 1.6em;
  }
  ul {
    justify-content: center;
    gap: var(--space-2);
    margin-top: var(--space-3);
    font-size: 0.82em;
  }
  li {
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius-small);
    background: var(--veil);
    color: var(--pale-gold);
  }
</style>
