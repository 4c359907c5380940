<!-- The few settings that every host needs; the rest are in collapsed sections. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { formatOf, GAMES } from "../../lib/catalogue";
  import { maybe, t } from "../../lib/i18n.svelte";
  import { formatName } from "../../lib/text";
  import { LIMITS } from "../../lib/types";
  import type { Settings } from "../../protocol";
  import Field from "../../ui/Field.svelte";
  import NumberField from "../../ui/NumberField.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import Switch from "../../ui/Switch.svelte";
  import GameSelect from "./GameSelect.svelte";
  import HouseRules from "./HouseRules.svelte";
  import LegList from "./LegList.svelte";
  import MoveTimeSelect from "./MoveTimeSelect.svelte";
  import { DAY, formatsFor, gamesIn, mostSeats, OWN_LISTS, suitsTournament, USUAL } from "./presets";

  interface Props {
    settings: Settings;
    /** The chairs of a table that is open already. It may keep them for a smaller game. */
    chairs?: number;
    started?: boolean;
    /** Whether the table may go on the front page. */
    listable: boolean;
    /** More fields in plain sight, and more collapsed sections. */
    children?: Snippet;
    sections?: Snippet;
  }
  let { settings = $bindable(), chairs = 0, started = false, listable, children, sections }: Props = $props();

  const game = $derived(GAMES.get(settings.game));
  const { directed } = $derived(formatOf(settings));
  const most = $derived(
    directed ? Math.min(...gamesIn(settings).map(mostSeats)) : Math.max(chairs, mostSeats(settings.game)),
  );
  // A game that is added to a tournament's mix may seat fewer.
  $effect(() => {
    if ((settings.seats ?? 0) > most) settings.seats = most;
  });
  const seats = $derived(Array.from({ length: most }, (_, less) => less + 1).slice((game?.fewest ?? 2) - 1));
  const formats = $derived(formatsFor(settings).map(({ name }) => name));
  const betLabel = $derived.by(() => {
    if (game?.family === "ofc") return t("setting-point");
    if (game?.family === "pai-gow") return t("setting-least-stake");
    const blinds = game?.limit && game.family !== "stud" && (settings.limit ?? game.limit) !== "fixed";
    return t(blinds ? "setting-big-blind" : "setting-bet");
  });

  function pick(id: string): void {
    settings.game = id;
    settings.limit = null;
    settings.seats = Math.max(2, Math.min(settings.seats ?? most, most));
    if (GAMES.get(id)?.family === "ofc") settings.point = null;
    if (OWN_LISTS.includes(id) && !settings.legs.length) {
      settings.legs = [...GAMES.values()]
        .filter((one, at, all) => one.limit && all.findIndex((other) => other.family === one.family) === at)
        .map((one) => ({ game: one.id, limit: one.limit }));
    }
    if (!started && !directed && !formats.includes(settings.format)) setFormat(USUAL.format);
  }

  /** A game of points has its length in plain sight. In the others it would be in a collapsed section. */
  function setFormat(format: Settings["format"]): void {
    if (!formatOf(settings).chips) settings.hands = null;
    settings.format = format;
  }

  function setSlow(slow: boolean): void {
    settings.slow = slow;
    settings.turn_seconds = slow ? DAY : USUAL.turn_seconds;
    if (slow) settings.rise_unit = "hands";
  }

  /** A cap that was the starting stack stays so. */
  function setStack(stack: number): void {
    if (settings.max_stack === settings.stack) settings.max_stack = stack;
    settings.stack = stack;
  }
</script>

<Field label={t("setting-game")}>
  <GameSelect
    label={t("setting-game")}
    only={directed ? suitsTournament : undefined}
    bind:value={() => settings.game, pick}
  />
</Field>
{#if OWN_LISTS.includes(settings.game)}
  <LegList bind:legs={settings.legs} />
{:else if game?.limit}
  <RadioGroup
    label={t("setting-limit")}
    hideLabel
    options={LIMITS}
    text={(limit) => t(`limit-${limit}`)}
    bind:value={() => settings.limit ?? game.limit ?? "no", (limit) => (settings.limit = limit)}
  />
{/if}
{#if !started && !directed}
  <RadioGroup
    label={t("setting-format")}
    hideLabel
    options={formats}
    text={formatName}
    bind:value={() => settings.format, setFormat}
  />
  <p class="quiet">{maybe(`format-${settings.format}.about`)}</p>
{/if}
<div class="figures">
  {#if !formatOf(settings).chips}
    <NumberField label={t("setting-hands")} empty={t("no-end")} most={10000} bind:value={settings.hands} />
  {:else}
    <NumberField label={betLabel} bind:value={settings.bet} />
    <NumberField label={t("setting-stack")} bind:value={() => settings.stack, setStack} />
  {/if}
  <Field label={t("setting-seats")}>
    <select bind:value={settings.seats}>
      {#each seats as count (count)}<option value={count}>{count}</option>{/each}
    </select>
  </Field>
</div>
{#if !directed}
  <Switch label={t("setting-slow")} bind:checked={() => settings.slow, setSlow} />
  {#if settings.slow}
    <p class="quiet">{t("setting-slow.about")}</p>
    <MoveTimeSelect bind:seconds={settings.turn_seconds} />
  {/if}
{/if}
{@render children?.()}
<div>{@render sections?.()}<HouseRules bind:settings {listable} /></div>

<style>
  .figures {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-4);
  }
  .figures:has(> :global(:nth-child(3))) {
    grid-template-columns: 1fr 1fr 68px;
  }
  p {
    margin-top: -6px;
  }
</style>
