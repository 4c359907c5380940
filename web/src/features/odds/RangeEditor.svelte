<!-- One hand's range on the grid. Typing shows on the grid, and painting rewrites the text. -->
<script lang="ts">
  import { DebouncedRequest } from "../../lib/debouncedRequest.svelte";
  import { percent } from "../../lib/text";
  import type { GameInfo } from "../../protocol";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import { combos, painted, rangeText, RANKS, type Weights } from "./rangeCells";
  import RangeGrid from "./RangeGrid.svelte";
  import { t } from "./text";

  interface Props {
    game: GameInfo;
    number: number;
    typed: string;
    onclose: () => void;
  }
  let { game, number, typed = $bindable(), onclose }: Props = $props();

  const BRUSHES = [1, 0.75, 0.5, 0.25];
  const cards = $derived(game.deck.length || 52);
  const label = $derived(t("grid-of", { number }));
  let brush = $state(1);

  /** What the grid shows, and the text that this stands for. Any other text is being read by the server. */
  let shown = $state.raw<{ text?: string; weights: Weights }>({ text: "", weights: {} });
  const text = $derived(typed.trim());
  const reading = new DebouncedRequest<Weights>(() =>
    text && text !== shown.text ? ["odds/range", { game: game.id, hand: text }] : undefined,
  );
  $effect(() => {
    const weights = text ? reading.answer?.value : {};
    if (weights) shown = { text, weights };
  });

  const count = $derived(combos(shown.weights));
  const share = $derived(count / ((cards * (cards - 1)) / 2));
  const best = $derived(/^\d+%$/.test(text) ? parseInt(text) : Math.round(100 * share));

  function paint(cell: string, weight: number): void {
    const weights = painted(shown.weights, cell, weight);
    if (text === shown.text) {
      shown = { text: (typed = rangeText(weights)), weights };
    } else {
      // The text must not be lost, and of two weights for one hand the later holds.
      typed = `${text}, ${weight ? "" : "!"}${cell}${weight % 1 ? `:${100 * weight}%` : ""}`;
      shown = { weights };
    }
  }
</script>

<section class="stack" {@attach (section) => section.scrollIntoView({ block: "nearest" })}>
  <div class="row">
    <p class="grow">
      <b>{label}</b>
      <span class="quiet">
        {t("grid-size", { count: Math.round(10 * count) / 10, share: percent(share, 1) })}
      </span>
    </p>
    <button class="button small fixed" onclick={() => (typed = "")}>{t("grid-clear")}</button>
    <button class="button small fixed" onclick={onclose}>{t("grid-done")}</button>
  </div>
  <RangeGrid
    {label}
    ranks={RANKS.slice(0, cards / 4)}
    weights={shown.weights}
    {brush}
    disabled={Boolean(reading.answer?.fault?.code.includes("range"))}
    onpaint={paint}
  />
  <label class="row">
    <span class="quiet fixed">{t("grid-best")}</span>
    <input
      class="grow"
      type="range"
      max="100"
      aria-valuetext={percent(best / 100)}
      bind:value={() => best, (value) => (typed = value ? `${value}%` : "")}
    />
  </label>
  <RadioGroup
    label={t("grid-weight")}
    options={BRUSHES}
    text={(weight) => percent(weight)}
    bind:value={brush}
  />
</section>

<style>
  section {
    gap: var(--space-4);
    scroll-margin: 12px;
  }
  p > * {
    display: block;
  }
  input {
    height: 36px;
    accent-color: var(--gold);
  }
</style>
