<!-- A finished hand: its rows or every share of every pot, and what each player made and gained. -->
<script lang="ts">
  import { fullName, madeOn } from "../../../game/handNames";
  import PotShares from "../../../game/results/PotShares.svelte";
  import PairScores from "../../../game/rows/PairScores.svelte";
  import { request } from "../../../lib/api";
  import { t } from "../../../lib/i18n.svelte";
  import { legName, nameOf, signed } from "../../../lib/text";
  import { faultText } from "../../../lib/toast.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import type { Frame, Replay } from "../../../protocol";
  import Cards from "../../../ui/cards/Cards.svelte";

  /** With no number, the latest. */
  const { number }: { number?: number } = $props();
  const { model, client } = useLiveTable();
  // It stays on this hand while it is being read. One whose pots are being paid is stored already.
  const latest = model.view?.awards.length ? model.hand?.number : model.table.hands_played;
  const answer = $derived(request<Replay>(`tables/${client.tableId}/hands/${number ?? latest}`));

  function handsOf(frame: Frame, seat: number): string[] {
    const { boards, seats } = frame.view;
    if (seats[seat].last === "fold") return [];
    return boards.flatMap((_, run) => {
      const all = madeOn(frame, run);
      const names = all[seat].map((made) => fullName(made, all.flat())).join(" · ");
      return names ? [boards.length > 1 ? `${t("run", { number: run + 1 })}: ${names}` : names] : [];
    });
  }
</script>

{#await answer then { value, fault }}
  {#if value}
    {const frame = $derived(value.frames.at(-1) as Frame)}
    {const nameAt = $derived((seat: number) =>
      nameOf({ ...model.table.players[value.hand.players[seat]], name: value.names[seat] }),
    )}
    <p class="quiet">{t("log-hand", { number: value.hand.number, game: legName(value.leg) })}</p>
    {#if frame.view.rows.length}
      <PairScores view={frame.view} hand={value.hand} named={frame.rows} />
    {:else}
      <div class="row wrap boards">
        {#each frame.view.boards as cards, run (run)}<div class="board">
            <Cards {cards} width="28px" />
          </div>{/each}
      </div>
      <div class="shares"><PotShares {frame} {nameAt} /></div>
    {/if}
    <h3>{t("result-by-player")}</h3>
    <ul class="stack nets">
      {#each frame.view.result?.net ?? [] as net, seat (seat)}
        <li class="row">
          <div class="grow">
            <p class="one-line"><b>{nameAt(seat)}</b></p>
            {#each handsOf(frame, seat) as hand (hand)}<p class="quiet">{hand}</p>{/each}
          </div>
          <b class={["fixed", { good: net > 0, bad: net < 0 }]}>{signed(net)}</b>
        </li>
      {/each}
    </ul>
    <a class="button" href="/t/{client.tableId}/hands/{value.hand.number}">{t("replay-this")}</a>
  {:else if fault}
    <p role="alert">{faultText(fault)}</p>
  {/if}
{/await}

<style>
  .boards {
    column-gap: var(--space-7);
  }
  .board {
    display: flex;
  }
  .shares {
    --share-fill: var(--night);
  }
  .nets {
    gap: var(--space-3);
  }
</style>
