<script lang="ts">
  import type { BlindLevel } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import NumberField from "../../ui/NumberField.svelte";
  import { t } from "./text";

  interface Props {
    levels: BlindLevel[];
    /** How many have begun, and cannot change. */
    begun?: number;
    onchange: (levels: BlindLevel[]) => void;
  }
  const { levels, begun = 0, onchange }: Props = $props();

  const COLUMNS = ["setting-bet-column", "setting-ante_by", "minutes", "phase-break"];
  const label = (column: number, at: number): string =>
    `${t("level-number", { number: at + 1 })}: ${t(COLUMNS[column])}`;

  /** A field also reports a value that it was given, which is no edit. */
  function set<K extends keyof BlindLevel>(at: number, key: K, value: BlindLevel[K]): void {
    if (
      at < levels.length &&
      Math.abs((levels[at][key] ?? -1) - (value ?? -1)) > (key.endsWith("seconds") ? 0.1 : 0)
    )
      onchange(levels.map((level, other) => (other === at ? { ...level, [key]: value } : level)));
  }

  function addLevel(): void {
    const last = levels[levels.length - 1];
    onchange([
      ...levels,
      {
        ...last,
        bet: Math.min(1e9, 2 * last.bet),
        ante: last.ante && Math.min(1e9, 2 * last.ante),
        break_seconds: 0,
      },
    ]);
  }
</script>

<div class="levels">
  <span></span>
  {#each COLUMNS as column (column)}<span class="quiet" aria-hidden="true">{t(column)}</span>{/each}
  {#each levels as level, at (at)}
    {#if at >= begun}
      <span class="quiet" aria-hidden="true">{at + 1}</span>
      <NumberField
        hideLabel
        label={label(0, at)}
        bind:value={() => level.bet, (bet) => set(at, "bet", bet ?? 1)}
      />
      <NumberField
        hideLabel
        label={label(1, at)}
        least={0}
        empty="—"
        bind:value={() => level.ante, (ante) => set(at, "ante", ante)}
      />
      <NumberField
        hideLabel
        label={label(2, at)}
        decimals
        least={0.016}
        most={1440}
        bind:value={
          () => level.seconds / 60, (minutes) => set(at, "seconds", Math.round(60 * (minutes ?? 1)))
        }
      />
      <NumberField
        hideLabel
        label={label(3, at)}
        decimals
        least={0}
        most={1440}
        empty="—"
        bind:value={
          () => level.break_seconds / 60 || null,
          (minutes) => set(at, "break_seconds", Math.round(60 * (minutes ?? 0)))
        }
      />
    {/if}
  {/each}
</div>
<div class="row">
  <button type="button" class="button small grow" onclick={addLevel}>
    <Icon name="plus" size="18px" />{t("add-level")}
  </button>
  <button
    type="button"
    class="button small grow"
    disabled={levels.length <= Math.max(1, begun)}
    onclick={() => onchange(levels.slice(0, -1))}
  >
    {t("drop-last")}
  </button>
</div>

<style>
  .levels {
    display: grid;
    grid-template-columns: auto 5fr 4fr 3fr 4fr;
    align-items: center;
    gap: var(--space-2);
  }
  .levels :global(input:not([type])) {
    height: 38px;
    padding: 0 var(--space-3);
  }
</style>
