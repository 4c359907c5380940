<!-- Chooses an amount: by a named size, by the slider, or by typing it. -->
<script lang="ts">
  import { hotkey } from "../../lib/hotkeys";
  import { t } from "../../lib/i18n.svelte";
  import { clamp } from "../../lib/numbers";
  import { amount, shortAmount } from "../../lib/text";
  import AmountSheet from "../../ui/AmountSheet.svelte";

  interface Props {
    value: number;
    least: number;
    most: number;
    /** The slider stops on multiples of this. */
    round: number;
    sizes: [label: string, amount: number][];
    allIn: boolean;
    confirm: (amount: number) => string;
    ontyped: (amount: number) => void;
  }
  let { value = $bindable(), least, most, round, sizes, allIn, confirm, ontyped }: Props = $props();

  // Most bets are small, so the slider gives each doubling the same room.
  const STEPS = 60;
  const span = $derived(Math.log(most / least));
  const amountAt = (step: number): number =>
    step >= STEPS
      ? most
      : step <= 0
        ? least
        : clamp(Math.round((least * Math.exp((span * step) / STEPS)) / round) * round, least, most);

  let step = $state(0);
  $effect(() => {
    if (amountAt(step) !== value) step = (STEPS * Math.log(value / least)) / span;
  });

  const chosen = $derived(sizes.findIndex(([, size]) => Math.max(least, size) === value));
  let typing = $state(false);
</script>

<div class="sizes">
  {#each sizes as [label, size], place (label)}
    {const to = $derived(Math.max(least, size))}
    <button
      class="button small"
      disabled={to > most || (allIn && to === most)}
      aria-pressed={place === chosen}
      onclick={() => (value = to)}
      {@attach hotkey(String(place + 1))}
    >
      {label}
    </button>
  {/each}
  {#if allIn}
    <button class="button small all-in" aria-pressed={value === most} onclick={() => (value = most)}>
      {t("all-in")}
    </button>
  {/if}
</div>
<div class="row">
  <input
    class="grow"
    type="range"
    max={STEPS}
    aria-label={t("amount")}
    aria-valuetext={amount(value)}
    bind:value={() => step, (moved) => ([step, value] = [moved, amountAt(moved)])}
  />
  <button class="typed" onclick={() => (typing = true)} {@attach hotkey("T")}>
    <span class="unseen">{t("type-amount")}</span>
    {shortAmount(value)}
  </button>
</div>
{#if typing}
  <AmountSheet
    title={t("amount")}
    start={value}
    {least}
    {most}
    {confirm}
    onamount={ontyped}
    onclose={() => (typing = false)}
  />
{/if}

<style>
  .sizes {
    display: flex;
    gap: var(--space-2);
  }
  .sizes button {
    flex: 1 1 auto;
    min-height: 34px;
    padding: 0 var(--space-2);
    font-size: var(--type-note);
    white-space: nowrap;
  }
  .all-in {
    margin-left: var(--space-5);
    color: var(--hot);
  }
  input {
    height: 32px;
    margin: 0;
  }
  .typed {
    flex: none;
    width: 92px;
    height: 32px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--night);
    font-weight: 600;
  }
  @media (max-height: 500px) and (min-width: 560px) {
    .sizes {
      flex-wrap: wrap;
      justify-content: flex-end;
    }
    .sizes button {
      min-width: 44px;
    }
    .sizes .all-in {
      flex: 0 0 92px;
    }
  }
</style>
