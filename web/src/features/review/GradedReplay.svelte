<script lang="ts">
  import type { HandReview } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Replayer from "../history/Replayer.svelte";
  import Answer from "./Answer.svelte";
  import { gradeColour, inMeasure } from "./figures";
  import { t } from "./text";

  const { key, hand }: { key: string; hand: HandReview } = $props();

  const marks = $derived(
    new Map(hand.spots.flatMap(({ step, grade }) => (grade ? [[step, gradeColour(grade)] as const] : []))),
  );
  let opened = $state<number>();
</script>

<Replayer replay={hand.replay} {marks}>
  {#snippet note(step)}
    {const number = $derived(hand.spots.findIndex((spot) => spot.step === step))}
    {const grade = $derived(hand.spots[number]?.grade)}
    {const mistakes = $derived(hand.spots.filter(({ grade }) => grade?.verdict === "mistake").length)}
    <div class="row" aria-live="polite">
      {#if grade}
        <button class="button small" style:color={gradeColour(grade)} onclick={() => (opened = number)}>
          {t(`verdict-${grade.verdict}`)}
          {#if grade.verdict === "mistake"}{inMeasure(-grade.cost, hand.measure)}{/if}
          <Icon name="forward" size="14px" />
        </button>
      {:else if hand.reviewed}
        <span class="quiet">{t("mistakes", { count: mistakes })}</span>
      {/if}
    </div>
  {/snippet}
</Replayer>
{#if opened !== undefined}
  {const spot = $derived(hand.spots[opened])}
  <Sheet title={t(`verdict-${spot.grade?.verdict}`)} onclose={() => (opened = undefined)}>
    <Answer {spot} measure={hand.measure} />
    <a class="button" href="/hands/hand/{key}/{opened}">{t("try-again")}</a>
  </Sheet>
{/if}
