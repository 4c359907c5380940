<script lang="ts">
  import { amount } from "../../lib/text";
  import Icon from "../../ui/Icon.svelte";
  import NumberField from "../../ui/NumberField.svelte";
  import { t } from "./text";

  /** Percentages. */
  const { prizes, onchange }: { prizes: number[]; onchange: (prizes: number[]) => void } = $props();

  const sum = $derived(Math.round(100 * prizes.reduce((all, one) => all + one, 0)) / 100);

  function set(at: number, prize: number): void {
    if (at < prizes.length && prizes[at] !== prize)
      onchange(prizes.map((one, other) => (other === at ? prize : one)));
  }
</script>

<div class="places">
  {#each prizes as prize, at (at)}
    <NumberField
      label="{t('place-number', { place: at + 1 })}, %"
      decimals
      least={0.01}
      most={100}
      bind:value={() => prize, (typed) => set(at, typed ?? 0)}
    />
  {/each}
</div>
{#if Math.abs(sum - 100) > 0.0101}<p class="bad" role="status">
    {t("error-prizes-sum", { sum: amount(sum) })}
  </p>{/if}
<div class="row">
  <button
    type="button"
    class="button small grow"
    onclick={() => onchange([...prizes, Math.max(1, Math.round(100 - sum))])}
  >
    <Icon name="plus" size="18px" />{t("add-prize")}
  </button>
  <button
    type="button"
    class="button small grow"
    disabled={prizes.length < 2}
    onclick={() => onchange(prizes.slice(0, -1))}
  >
    {t("drop-last")}
  </button>
</div>

<style>
  .places {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
    gap: var(--space-4);
  }
</style>
