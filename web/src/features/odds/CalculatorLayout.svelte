<!-- The question, the deck to fill it from, and the answer: side by side where there is room. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { DebouncedRequest } from "../../lib/debouncedRequest.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { faultText } from "../../lib/toast.svelte";
  import type { GameInfo } from "../../protocol";
  import type { Group } from "./cardGroups";
  import CardPicker from "./CardPicker.svelte";

  interface Props {
    game: GameInfo;
    groups: Group[];
    onpick: (card: string) => void;
    calculation: DebouncedRequest<unknown>;
    /** What to say when nothing is wrong or awaited. */
    note: string;
    /** What is wrong with the question, where the page itself can tell. */
    wrong?: string;
    children: Snippet;
    answer?: Snippet;
  }
  const { game, groups, onpick, calculation, note, wrong, children, answer }: Props = $props();

  const fault = $derived(wrong || (calculation.answer?.fault && faultText(calculation.answer.fault)));
</script>

<div class="calculator">
  <div class="stack">{@render children()}</div>
  <div class="stack">
    <CardPicker {game} used={groups.flatMap((one) => one.cards)} {onpick} />
    <p class={["quiet", { bad: fault }]} role="status">
      {fault || (calculation.busy ? t("counting") : note)}
    </p>
  </div>
</div>
{@render answer?.()}

<style>
  .calculator {
    display: grid;
    gap: 12px 28px;
  }
  @media (min-width: 700px) {
    .calculator {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
