<!-- The hand up to a decision, which the player makes again before they see the answer. -->
<script lang="ts">
  import { OwnCardSelection } from "../../game/cardSelection.svelte";
  import ActionButton from "../../game/controls/ActionButton.svelte";
  import DiscardButtons from "../../game/controls/DiscardButtons.svelte";
  import WagerControls from "../../game/controls/WagerControls.svelte";
  import { Draft } from "../../game/rows/editing/draft.svelte";
  import { editRows } from "../../game/rows/editing/editRows";
  import type { Turn } from "../../game/turn";
  import { request, requestOrToast } from "../../lib/api";
  import { oneAtATime } from "../../lib/oneAtATime";
  import type { Action } from "../../lib/types";
  import type { Grade, HandReview, NightReview } from "../../protocol";
  import Sheet from "../../ui/Sheet.svelte";
  import { calculatorLink } from "../history/calculatorLink";
  import Replayer from "../history/Replayer.svelte";
  import Answer from "./Answer.svelte";
  import { gradeColour, inMeasure } from "./figures";
  import { t } from "./text";
  import { markTried } from "./tried";

  const props: { key: string; hand: HandReview; decision: number } = $props();
  // svelte-ignore state_referenced_locally
  const { key, hand, decision } = props;
  const spot = hand.spots[decision];
  const { prompt, step } = spot;
  // No odds: they would go by cards that were shown later.
  const replay = { ...hand.replay, frames: hand.replay.frames.slice(0, step), chances: [] };
  const { view } = replay.frames[step - 1];

  const turn: Turn = {
    hand: replay.hand,
    view,
    own: view.seats[view.seat ?? 0],
    asked: { id: decision, prompt },
    answering: false,
    settled: false,
  };
  const [selection, draft] = [new OwnCardSelection(turn), new Draft(turn)];
  const editor = editRows(draft);
  const calculator = calculatorLink(hand.replay, step - 1);
  const next = request<NightReview>(`me/nights/${hand.night}`).then(({ value }) => {
    const place = value?.costliest.findIndex((one) => one.key === key && one.decision === decision) ?? -1;
    return place < 0 ? undefined : value?.costliest[place + 1];
  });

  let answer = $state.raw<{ tried?: Grade }>();

  function show(tried?: Grade): void {
    markTried(key, decision);
    answer = { tried };
  }

  const act = oneAtATime(async (action: Action) => {
    const tried = await requestOrToast<Grade>(`me/hands/${key}/tries`, { decision, action });
    if (tried) show(tried);
  });
</script>

{#snippet controls()}
  {#if prompt.kind === "wager"}
    <WagerControls {prompt} {turn} {act} />
  {:else if prompt.kind === "discard"}
    <DiscardButtons {prompt} cards={selection.selected} {act} />
  {:else}
    <div class="row fixed">
      <ActionButton
        label={t("undo-all")}
        key="U"
        disabled={!draft.puts.length}
        onclick={() => draft.clear()}
      />
      <ActionButton
        label={t("confirm-rows")}
        key="C"
        tone="primary"
        disabled={!draft.complete}
        onclick={() => act({ kind: "arrange", layout: draft.layout })}
      />
    </div>
  {/if}
{/snippet}

<div class="row question">
  <b class="grow">{t("what-now")}</b>
  <button class="button small fixed" onclick={() => show()}>{t("show-answer")}</button>
</div>
<Replayer {replay} start={step - 1} turn={{ controls, selection, editor }} />
{#if answer}
  {const tried = $derived(answer.tried)}
  <Sheet title={t("the-answer")} onclose={() => (answer = undefined)}>
    {#if tried}
      <p class="tried" style:color={gradeColour(tried)}>
        {t(
          `tried-${tried.verdict === "best" || tried.verdict === "mistake" ? tried.verdict : tried.certainty === "ungraded" ? "ungraded" : "fine"}`,
          {
            cost: inMeasure(tried.cost, hand.measure),
          },
        )}
      </p>
    {/if}
    <Answer {spot} measure={hand.measure} />
    {#await next then mistake}
      <a
        class="button primary"
        href={mistake ? `/hands/hand/${mistake.key}/${mistake.decision}` : `/hands/night/${hand.night}`}
      >
        {t(mistake ? "next-mistake" : "back-to-night")}
      </a>
    {/await}
    <div class="row">
      <a class="button grow" href="/hands/hand/{key}">{t("watch-hand")}</a>
      {#if calculator}
        <a class="button grow" href={calculator} target="_blank">
          {t(view.rows.length ? "in-adviser" : "calculator")}
        </a>
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  .question {
    flex: none;
    width: min(100%, 560px);
    margin: 0 auto;
    padding: 0 var(--space-4) var(--space-2) var(--space-5);
    color: var(--gold);
  }
  .tried {
    font-size: var(--type-title);
    font-weight: 800;
  }
</style>
