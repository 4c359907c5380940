<!-- Steps through a hand on the real table. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { t } from "../../lib/i18n.svelte";
  import { percent } from "../../lib/text";
  import { DebouncedRequest } from "../../lib/debouncedRequest.svelte";
  import type { Equity, PlayerInfo, Replay } from "../../protocol";
  import RowsTable from "../../game/rows/RowsTable.svelte";
  import HandResult from "../../game/results/HandResult.svelte";
  import Felt from "../../game/felt/Felt.svelte";
  import { linesOf, plainText } from "../../live/logText";
  import { provideSession } from "../../live/session.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { stage } from "./staged";

  const { id, replay, today = [] }: { id: string; replay: Replay; today?: PlayerInfo[] } = $props();

  // svelte-ignore state_referenced_locally
  const [session, { frames, chances, hand }] = [provideSession(stage(id, replay, today)), replay];
  onDestroy(() => session.close());

  const last = frames.length - 1;
  let step = $state(
    Math.max(
      0,
      frames.findIndex(({ events }) => events.some(({ kind }) => kind === "dealt")),
    ),
  );
  let playing = $state(false);

  const frame = $derived(frames[step]);
  // Cards move only for a single step on; after a jump, they are just there.
  let drawn = -1;
  $effect.pre(() => {
    session.frame = step === drawn + 1 ? frame : { ...frame, seconds: 0 };
    drawn = step;
  });
  $effect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (step < last ? step++ : (playing = false)), 500 + 1000 * frame.seconds);
    return () => clearTimeout(timer);
  });

  const before = $derived(frames.slice(0, step).reduce((count, { events }) => count + events.length, 0));
  const said = $derived(
    frame.events
      .flatMap((event, at) => {
        const timedOut = replay.timeouts.includes(before + at);
        const entry = { key: 0, fresh: true, event, hand, rows: frame.view.rows, frame, timedOut };
        return event.kind === "started" ? [] : linesOf(entry, session);
      })
      .map(plainText)
      .join(" · "),
  );
  const calculation = new DebouncedRequest<Equity>(() => {
    const { game, hands, board, dead } = chances[step] ?? {};
    return game ? ["odds", { game, hands, board, dead }] : undefined;
  });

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
    if (to !== undefined && !(target as Element).closest("input, dialog")) goTo(to);
  }
</script>

<svelte:window onkeydown={pressed} />

<div class="table">
  {#if frames[last].view.rows.length}
    {#if frame.view.rows.length}<RowsTable />{/if}
  {:else}
    <Felt />
    <div class="commentary">
      {#if frame.view.awards.length}
        <HandResult view={frame.view} />
      {:else}
        <p class="said" aria-hidden="true">{said}</p>
        <ul aria-label={t("share-of-pot")}>
          {#each calculation.answer?.value?.shares ?? [] as share, at (at)}
            <li class="row">
              <span class="one-line">{session.nameAt(chances[step]?.seats[at] ?? 0)}</span><b>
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
<div class="row transport">
  <button class="button" aria-label={t("step-back")} disabled={!step} onclick={() => goTo(step - 1)}>
    <Icon name="back" />
  </button>
  <button class="button" aria-label={t(playing ? "pause" : "replay-play")} onclick={toggle}>
    <Icon name={playing ? "pause" : "play"} />
  </button>
  <input
    class="grow"
    type="range"
    max={last}
    aria-label={t("step")}
    aria-valuetext={said}
    bind:value={() => step, goTo}
  />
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
  .transport {
    flex: none;
    width: min(100%, 560px);
    margin: 0 auto;
    padding: 4px 8px;
  }
  .commentary {
    display: flex;
    flex-direction: column;
    gap: 4px;
    height: 108px;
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
    gap: 3px;
    overflow: hidden;
  }
  li {
    gap: 4px;
    max-width: 112px;
    padding: 1px 7px;
    border-radius: var(--radius-small);
    background: var(--raised);
    font-size: var(--type-small);
  }
  li b {
    flex: none;
    color: var(--gold);
  }
  .transport {
    padding-bottom: 8px;
  }
  .transport button {
    flex: none;
    padding: 0 12px;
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
