<!-- Steps through a past hand. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { eventLines, plainText } from "../../game/eventText";
  import Felt from "../../game/felt/Felt.svelte";
  import HandResult from "../../game/results/HandResult.svelte";
  import type { RowEditor } from "../../game/rows/rowEditor";
  import { provideScene, type CardSelection, type DealtOccupant } from "../../game/scene";
  import { DebouncedRequest } from "../../lib/debouncedRequest.svelte";
  import { nameOf, percent } from "../../lib/text";
  import type { Odds, PlayerInfo, Replay } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import { calculatorLink } from "./calculatorLink";
  import ReplayedRows from "./ReplayedRows.svelte";
  import { t } from "./text";

  interface Props {
    replay: Replay;
    /** The table's as they are now, which tells the bots. A file has none. */
    players?: PlayerInfo[];
    /** The step to open at. */
    start?: number;
    /** Goes above the slider, for the step that is shown. */
    note?: Snippet<[step: number]>;
    /** The colours of marks on the slider, by step. */
    marks?: Map<number, string>;
    /** For a hand that stops at the viewer's turn: its buttons, and how they choose cards. */
    turn?: { controls: Snippet; selection: CardSelection; editor: RowEditor };
  }
  const { replay, players = [], start, note, marks, turn }: Props = $props();
  // svelte-ignore state_referenced_locally
  const { frames, chances, hand, names } = replay;

  const last = frames.length - 1;
  const firstDeal = frames.findIndex(({ events }) => events.some(({ kind }) => kind === "dealt"));
  // svelte-ignore state_referenced_locally
  let step = $state(start ?? Math.max(0, firstDeal));
  const acting = $derived(step === last ? turn : undefined);
  let playing = $state(false);

  const frame = $derived(frames[step]);
  // Cards move only for a single step on; after a jump, they are just there.
  let drawn = -1;
  let drawnFrame = $state.raw(frames[0]);
  $effect.pre(() => {
    drawnFrame = step === drawn + 1 ? frame : { ...frame, seconds: 0 };
    drawn = step;
  });
  $effect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (step < last ? step++ : (playing = false)), 500 + 1000 * frame.seconds);
    return () => clearTimeout(timer);
  });

  const scene = provideScene({
    hand,
    get frame() {
      return drawnFrame;
    },
    settled: false,
    get selection() {
      return acting?.selection;
    },
    forPoints: frames[last].view.for_points,
    nameAt: (seat) => nameOf({ name: names[seat], bot: players[hand.players[seat]]?.bot ?? null }),
  });
  const { view } = $derived(drawnFrame);
  const dealt = $derived(
    view.seats.map((own, seat): DealtOccupant => {
      const stack = scene.forPoints ? own.points : own.stack;
      const player = hand.players[seat];
      const picture = players[player] ?? { look: { face: (5 * seat) % 16, colour: seat } };
      return { player, name: scene.nameAt(seat), picture, seat, view: own, stack };
    }),
  );
  const seated = $derived(new Map(dealt.map((who) => [hand.chairs[who.seat], who])));

  const before = $derived(frames.slice(0, step).reduce((count, { events }) => count + events.length, 0));
  const said = $derived(
    frame.events
      .flatMap((event, at) => {
        const timedOut = replay.timeouts.includes(before + at);
        const context = { hand, rows: frame.view.rows, frame, timedOut };
        return event.kind === "started" ? [] : eventLines(event, context, scene);
      })
      .map(plainText)
      .join(" · "),
  );
  const calculation = new DebouncedRequest<Odds>(() => {
    const { game, hands, board, second_board, dead } = chances[step] ?? {};
    return game ? ["odds", { game, hands, board, second_board, dead }] : undefined;
  });

  const calculator = $derived(turn ? undefined : calculatorLink(replay, step));

  function goTo(wanted: number): void {
    playing = false;
    step = Math.min(last, Math.max(0, wanted));
  }

  function toggle(): void {
    if (step === last) step = 0;
    playing = !playing;
  }

  function pressed({ key, target, altKey, metaKey }: KeyboardEvent): void {
    if (altKey || metaKey) return;
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[key];
    if (to !== undefined && !(target as Element).closest("input, dialog, [data-held]")) goTo(to);
  }
</script>

<svelte:window onkeydown={pressed} />

<div class="table">
  {#if frames[last].view.rows.length}
    {#if view.rows.length}<ReplayedRows {view} {hand} players={dealt} turn={acting} />{/if}
  {:else}
    <Felt {seated} bottom={view.seat === null ? 0 : hand.chairs[view.seat]} />
    <div class={["commentary", { tall: turn }]}>
      {#if acting}
        {@render acting.controls()}
      {:else if view.awards.length}
        <HandResult {view} />
      {:else}
        <p class="said" aria-hidden="true">{said}</p>
        <ul aria-label={t("share-of-pot")}>
          {#each calculation.answer?.value?.shares ?? [] as share, at (at)}
            <li class="row">
              <span class="one-line">{scene.nameAt(chances[step]?.seats[at] ?? 0)}</span><b>
                {percent(share)}
              </b>
            </li>
          {/each}
        </ul>
      {/if}
    </div>
  {/if}
</div>
<p class="unseen" aria-live="polite">{said}</p>
{#if !turn}
  <div class="row note">
    <div class="row grow">{@render note?.(step)}</div>
    {#if calculator}
      <a class="button small fixed" href={calculator} target="_blank">
        <Icon name="percent" size="18px" />{t(view.rows.length ? "to-adviser" : "calculator")}
      </a>
    {/if}
  </div>
{/if}
<div class="row transport">
  <button class="button" aria-label={t("step-back")} disabled={!step} onclick={() => goTo(step - 1)}>
    <Icon name="back" />
  </button>
  <button class="button" aria-label={t(playing ? "pause" : "replay-play")} onclick={toggle}>
    <Icon name={playing ? "pause" : "play"} />
  </button>
  <div class="grow slider">
    <input
      type="range"
      max={last}
      aria-label={t("step")}
      aria-valuetext={said}
      bind:value={() => step, goTo}
    />
    {#each marks ?? [] as [at, colour] (at)}<i style:--at={at / last} style:background={colour}></i>{/each}
  </div>
  <button
    class="button primary"
    aria-label={t("step-on")}
    disabled={step === last}
    onclick={() => goTo(step + 1)}
  >
    <Icon name="forward" />
  </button>
</div>

<style>
  .table {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .commentary,
  .note,
  .transport {
    flex: none;
    width: min(100%, 560px);
    margin: 0 auto;
    padding: var(--space-2) var(--space-4);
  }
  .commentary {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    height: 108px;
  }
  .tall {
    justify-content: flex-end;
    gap: var(--space-3);
    height: 140px;
  }
  .note {
    height: 40px;
    padding-block: 0;
  }
  .slider {
    position: relative;
    display: flex;
  }
  input {
    flex: 1;
    margin: 0;
  }
  /* The slider's knob stops half its width short of each end. */
  i {
    position: absolute;
    top: calc(100% + 2px);
    left: calc(5px + (100% - 16px) * var(--at));
    width: 6px;
    height: 6px;
    border-radius: 50%;
  }
  .said {
    flex: none;
    max-height: 2.7em;
    overflow: hidden;
    font-size: var(--type-label);
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
    overflow: hidden;
  }
  li {
    gap: var(--space-2);
    max-width: 112px;
    padding: 1px var(--space-3);
    border-radius: var(--radius-small);
    background: var(--raised);
    font-size: var(--type-small);
  }
  li b {
    flex: none;
    color: var(--gold);
  }
  .transport {
    padding-bottom: var(--space-4);
  }
  .transport button {
    flex: none;
    padding: 0 var(--space-5);
  }
  @media (max-height: 500px) and (min-width: 560px) {
    .said {
      max-height: 10.8em;
    }
    .table {
      flex-direction: row;
    }
    .commentary {
      justify-content: center;
      width: 300px;
      height: auto;
    }
  }
</style>
