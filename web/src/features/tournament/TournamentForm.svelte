<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { request } from "../../lib/api";
  import { DebouncedRequest } from "../../lib/debouncedRequest.svelte";
  import { oneAtATime } from "../../lib/oneAtATime";
  import { amount } from "../../lib/text";
  import { faultText } from "../../lib/toast.svelte";
  import type { BlindLevel, Fault, Plan, TournamentSettings } from "../../protocol";
  import Collapsible from "../../ui/Collapsible.svelte";
  import Field from "../../ui/Field.svelte";
  import NumberField from "../../ui/NumberField.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import SubmitBar from "../../ui/SubmitBar.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { withoutUnused } from "../settings/presets";
  import SettingsForm from "../settings/SettingsForm.svelte";
  import LevelsEditor from "./LevelsEditor.svelte";
  import PrizesEditor from "./PrizesEditor.svelte";
  import { fromField, nextFullHour, toField } from "./startTime";
  import { t } from "./text";

  interface Props {
    initial: { settings: TournamentSettings; start: number | null; entrants: number };
    action: string;
    save: (settings: TournamentSettings, start: number | null) => Promise<Fault | undefined>;
    children?: Snippet;
  }
  const { initial, action, save, children }: Props = $props();

  const LENGTHS = [15, 30, 45, 60, 90, 120, 180, 240, 300, 360];
  const first = untrack(() => structuredClone(initial));
  let { settings, entrants } = $state(first);
  let timed = $state(first.start !== null);
  let time = $state(toField(first.start ?? nextFullHour()));
  let fault = $state<Fault>();
  let plan = $state.raw<Plan>();

  /** What depends on late registration is kept in the form while that is off, but does not act. */
  function chosen(): TournamentSettings {
    const whole = $state.snapshot(settings);
    const off = whole.late_levels ? {} : { re_entries: 0, add_on: null, remove_absent: false };
    return { ...whole, ...withoutUnused(whole), ...off };
  }

  const asked = new DebouncedRequest<Plan>(() => [
    "tournaments/plan",
    { settings: { ...chosen(), prizes: [] }, entrants },
  ]);
  $effect(() => {
    if (asked.answer?.value) plan = asked.answer.value;
  });
  $effect(() => {
    if (settings.levels.length) settings.levels[0].bet = settings.bet;
  });

  const levels = $derived(
    settings.levels.length ? settings.levels : (plan?.levels.map(({ level }) => level) ?? []),
  );
  const prizes = $derived(settings.prizes.length ? settings.prizes : (plan?.prizes ?? []));
  const problem = $derived(fault ?? asked.answer?.fault);

  function duration(minutes: number): string {
    const [hours, rest] = [Math.floor(Math.round(minutes) / 60), Math.round(minutes) % 60];
    return [
      hours && t("hours-short", { count: hours }),
      (rest || !hours) && t("minutes-short", { count: rest }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  function lengthOf(some: BlindLevel[]): string {
    return duration(some.reduce((sum, { seconds, break_seconds }) => sum + seconds + break_seconds, 0) / 60);
  }

  function setLevels(edited: BlindLevel[]): void {
    [settings.levels, settings.bet] = [edited, edited[0].bet];
  }

  const submit = oneAtATime(async () => {
    const wanted = chosen();
    const answer = await request<Plan>("tournaments/plan", { settings: wanted, entrants });
    const start = !timed
      ? null
      : first.start && time === toField(first.start)
        ? first.start
        : fromField(time);
    fault = answer.value
      ? await save({ ...wanted, levels: answer.value.levels.map(({ level }) => level) }, start)
      : answer.fault;
  });
</script>

<form class="stack" onsubmit={submit} oninput={() => (fault = undefined)}>
  <Field label={t("tournament-name")}><input maxlength="40" bind:value={settings.name} /></Field>
  <RadioGroup
    hideLabel
    label={t("start-time")}
    options={[true, false]}
    text={(one) => t(one ? "start-timed" : "start-on-word")}
    bind:value={timed}
  />
  {#if timed}<Field label={t("start-time")}>
      <input type="datetime-local" required bind:value={time} />
    </Field>{/if}
  <SettingsForm bind:settings listable={false}>
    {#if !settings.levels.length}
      <div class="pair">
        <Field label={t("setting-minutes")}>
          <select bind:value={settings.minutes}>
            {#each new Set([...LENGTHS, settings.minutes]) as minutes (minutes)}<option value={minutes}>
                {duration(minutes)}
              </option>{/each}
          </select>
        </Field>
        <NumberField label={t("expected-players")} least={2} most={2000} bind:value={entrants} />
      </div>
    {/if}
    <div class="pair">
      <Field label={t("setting-late_levels")}>
        <select bind:value={settings.late_levels}>
          <option value={0}>{t("no")}</option>
          {#each { length: Math.max(levels.length, settings.late_levels) }, at (at)}
            <option value={at + 1}>{lengthOf(levels.slice(0, at + 1))}</option>
          {/each}
        </select>
      </Field>
      {#if settings.late_levels}<NumberField
          label={t("setting-re_entries")}
          least={0}
          most={100}
          bind:value={settings.re_entries}
        />{/if}
    </div>
    {@render children?.()}
    {#snippet sections()}
      <Collapsible
        title={t("levels")}
        note={levels.length ? `${t("level-count", { count: levels.length })} · ${lengthOf(levels)}` : ""}
      >
        {#if levels.length}<LevelsEditor {levels} onchange={setLevels} />{/if}
        {#if settings.levels.length}
          <button type="button" class="button small" onclick={() => (settings.levels = [])}>
            {t("suggest-again")}
          </button>
        {/if}
      </Collapsible>
      <Collapsible
        title={t("prizes")}
        note={settings.prizes.length
          ? settings.prizes
              .slice(0, 6)
              .map((one) => `${amount(one)}%`)
              .join(" · ")
          : t("prizes-by-field")}
      >
        <NumberField label={t("setting-buy_in")} least={0} bind:value={settings.buy_in} />
        <PrizesEditor {prizes} onchange={(edited) => (settings.prizes = edited)} />
        <p class="quiet">{t(settings.prizes.length ? "prizes-surplus" : "prizes-suggested")}</p>
        {#if settings.prizes.length}
          <button type="button" class="button small" onclick={() => (settings.prizes = [])}>
            {t("suggest-again")}
          </button>
        {/if}
        <Switch label={t("setting-deals")} bind:checked={settings.deals} />
        {#if settings.late_levels}
          <NumberField label={t("setting-add_on")} empty={t("no")} bind:value={settings.add_on} />
          <Switch label={t("setting-remove_absent")} bind:checked={settings.remove_absent} />
        {/if}
      </Collapsible>
    {/snippet}
  </SettingsForm>
  <SubmitBar label={action} problem={problem && faultText(problem)} />
</form>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: var(--space-4);
  }
</style>
