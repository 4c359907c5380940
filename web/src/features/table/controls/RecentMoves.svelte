<!-- The latest moves, as many as there is room for, and under them whose turn it is. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import { linesOf } from "../../../live/logText";
  import { waitingFor } from "../../../live/occupants";

  const { model, log } = useLiveTable();
  const MOST_LINES = 6;
  const MOVES = ["posted", "called", "raised", "folded", "discarded", "chose", "mucked", "ran-twice"];

  const moves = $derived(
    log.entries
      .filter(
        ({ event, context }) =>
          event && MOVES.includes(event.kind) && context?.hand.number === model.hand?.number,
      )
      .flatMap((entry) => linesOf(entry, model).map((line) => ({ key: entry.key, ...line })))
      .slice(-MOST_LINES)
      .reverse(),
  );
  const turn = $derived(model.asked ? t("your-turn") : waitingFor(model));
</script>

<!-- A screen reader has been told all of this already. -->
<div class="recent-moves" aria-hidden="true">
  <div>
    <i></i>
    {#if turn && !model.table.paused}<p class={["whose name one-line", { mine: model.asked }]}>
        {turn}
      </p>{/if}
    {#each moves as { key, text, actor }, age (key)}
      {const name = $derived(actor && text.startsWith(actor) ? actor : "")}
      <p class={{ latest: !age }}><span class="name one-line">{name}</span>{text.slice(name.length)}</p>
    {/each}
  </div>
</div>

<style>
  .recent-moves {
    position: relative;
    flex: 1 1 0;
    margin-block: -3px;
  }
  /* A line that does not fit whole wraps into a second column, out of sight. The first item never would. */
  .recent-moves div {
    position: absolute;
    inset: 0;
    display: flex;
    flex-flow: column-reverse wrap;
    column-gap: var(--space-7);
    overflow: hidden;
  }
  i,
  p {
    width: 100%;
  }
  i {
    height: 1px;
  }
  p {
    color: var(--faint);
    font-size: var(--type-note);
    text-align: center;
  }
  span {
    display: inline-block;
    max-width: 8em;
    vertical-align: bottom;
  }
  .latest {
    color: var(--text);
  }
  .whose {
    color: var(--quiet);
    font-weight: 700;
  }
  .mine {
    color: var(--gold);
    font-size: var(--type-body);
  }
  @media (min-width: 700px) and (min-height: 700px) {
    p {
      font-size: var(--type-body);
    }
    .mine {
      font-size: var(--type-title);
    }
  }
</style>
