<!-- One of a person's hands: replayed with each decision's grade, or stopped for a second try at one. -->
<script lang="ts">
  import { request } from "../../lib/api";
  import { go } from "../../lib/router.svelte";
  import { legName } from "../../lib/text";
  import { faultText } from "../../lib/toast.svelte";
  import type { HandReview } from "../../protocol";
  import ReplayScreen from "../history/ReplayScreen.svelte";
  import { t as replayText } from "../history/text";
  import GradedReplay from "./GradedReplay.svelte";
  import SecondTry from "./SecondTry.svelte";
  import { t } from "./text";
  import { Work } from "./work.svelte";

  const { key, decision }: { key: string; decision?: number } = $props();

  const work = new Work<HandReview>(() => `me/hands/${key}/review`);
  // It can be replayed while the server warms up for its review.
  let stored = $state.raw<HandReview>();
  const waiting = $derived(Boolean(work.fault) && !work.failed);
  $effect(() => {
    const wanted = key;
    stored = undefined;
    if (waiting)
      void request<HandReview>(`me/hands/${key}`).then(({ value }) => wanted === key && (stored = value));
  });
  const hand = $derived(work.value ?? stored);
  const trying = $derived(decision !== undefined && hand?.spots[decision] ? decision : undefined);

  const about = ({ replay, scale, place, hands }: HandReview): string =>
    [
      trying === undefined && t("so-many-of", { some: place, all: hands }),
      legName(replay.leg),
      scale > 1 && replayText("chips-scaled", { scale }),
    ]
      .filter(Boolean)
      .join(" · ");
</script>

<svelte:head><title>{t("review")} · vabank</title></svelte:head>

<ReplayScreen
  title={hand ? t("hand-title", { number: hand.name }) : t("review")}
  detail={hand ? about(hand) : ""}
  back={hand ? `/hands/night/${hand.night}` : "/hands"}
  number={hand?.place ?? 1}
  hands={hand?.hands ?? 1}
  onnumber={(other) => hand && go(`/hands/hand/${other < hand.place ? hand.earlier : hand.later}`, true)}
>
  {#if work.fault}<p class={work.failed ? "bad" : "quiet"} role="alert">{faultText(work.fault)}</p>{/if}
  {#if hand}
    {#key `${key} ${trying} ${hand.reviewed}`}
      {#if trying === undefined}<GradedReplay {key} {hand} />{:else}<SecondTry
          {key}
          {hand}
          decision={trying}
        />{/if}
    {/key}
  {/if}
</ReplayScreen>
