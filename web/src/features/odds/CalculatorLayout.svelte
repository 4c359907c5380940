<!-- The question, the deck to fill it from, and the answer: side by side where there is room. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { DebouncedRequest } from "../../lib/debouncedRequest.svelte";
  import { faultText } from "../../lib/toast.svelte";
  import type { Fault, GameInfo } from "../../protocol";
  import type { Group } from "./cardGroups";
  import CardPicker from "./CardPicker.svelte";
  import { maybe, t } from "./text";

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
    /** Takes the place of the deck. */
    picker?: Snippet;
  }
  const { game, groups, onpick, calculation, note, wrong, children, answer, picker }: Props = $props();

  const said = (fault: Fault): string => maybe(`error-${fault.code}`, fault.details) ?? faultText(fault);
  const fault = $derived(wrong || (calculation.answer?.fault && said(calculation.answer.fault)));
</script>

<div class="calculator">
  <div class="stack">{@render children()}</div>
  <div class="stack">
    {#if picker}
      {@render picker()}
    {:else}
      <CardPicker {game} used={groups.flatMap((one) => one.cards)} {onpick} />
    {/if}
    <p class={["quiet", { bad: fault }]} role="status">
      {fault || (calculation.busy ? t("counting") : note)}
    </p>
  </div>
</div>
{@render answer?.()}

<style>
  .calculator {
    display: grid;
    align-items: start;
    gap: var(--space-5) var(--space-8);
  }
  p {
    overflow-wrap: anywhere;
  }
  @media (min-width: 700px) {
    .calculator {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
