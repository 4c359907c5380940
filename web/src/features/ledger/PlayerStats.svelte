<!-- One player's night: a graph, and the usual figures for each game. -->
<script lang="ts">
  import { requestOrToast } from "../../lib/api";
  import { GAMES } from "../../lib/catalogue";
  import { t } from "../../lib/i18n.svelte";
  import { amount, gameName, nameOf, percent, signed } from "../../lib/text";
  import { useLiveTable } from "../../live/liveTable";
  import type { Figures, Ledger, Results } from "../../protocol";
  import Net from "../../ui/Net.svelte";
  import WinningsGraph from "./WinningsGraph.svelte";

  const { model, client } = useLiveTable();
  const players = $derived(model.table.players.filter(({ hands }) => hands));
  let chosen = $state(
    model.player?.hands ? model.player.id : model.table.players.find(({ hands }) => hands)?.id,
  );
  const night = requestOrToast<Ledger>(`tables/${client.tableId}/ledger`);

  function figuresOf(game: string, one: Figures): [string, string][] {
    const { family, limit } = GAMES.get(game) ?? {};
    const hands: [string, string] = ["hands", amount(one.hands)];
    const won: [string, string] = [
      "showdowns",
      t("so-many-of", { some: one.showdowns_won, all: one.showdowns }),
    ];
    if (limit) return [hands, ["vpip", percent(one.voluntary / one.hands)], won];
    if (family !== "ofc") return one.showdowns ? [hands, won] : [hands];
    return [
      hands,
      ["fouls", amount(one.fouls)],
      ["royalties", amount(one.royalties)],
      ["fantasylands", amount(one.fantasylands)],
    ];
  }
</script>

{#if chosen === undefined}
  <p class="quiet">{t("no-hands")}</p>
{:else}
  <select aria-label={t("ledger-player")} bind:value={chosen}>
    {#each players as player (player.id)}<option value={player.id}>{nameOf(player)}</option>{/each}
  </select>
  {#await night then ledger}
    {#if ledger}<WinningsGraph
        players={model.table.players}
        ledger={{ ...ledger, curves: ledger.curves.filter(({ player }) => player === chosen) }}
      />{/if}
  {/await}
  {#await requestOrToast<Results>(`tables/${client.tableId}/players/${chosen}/results`) then results}
    {#each Object.entries(results?.games ?? {}) as [game, one] (game)}
      <section>
        <p class="row">
          <b class="grow">{gameName(game)}</b><Net value={one.net} />
        </p>
        <dl>
          {#each figuresOf(game, one) as [name, value] (name)}
            <div>
              <dt>{t(`figure-${name}`)}</dt>
              <dd>{value}</dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
    {#if results?.all_ins}
      <section>
        <p class="row">
          <b class="grow">{t("all-in-luck")}</b><b>{results.luck === null ? "…" : signed(results.luck)}</b>
        </p>
        <p class="quiet">
          {t(results.luck === null ? "error-warming" : "all-in-luck-note", { count: results.all_ins })}
        </p>
      </section>
    {/if}
  {/await}
{/if}

<style>
  section {
    padding: var(--space-4) var(--space-5);
    border-radius: var(--radius);
    background: var(--night);
  }
  dl {
    display: flex;
    justify-content: space-between;
    gap: var(--space-5);
    margin: var(--space-1) 0 0;
  }
  dt {
    color: var(--quiet);
    font-size: var(--type-small);
  }
  dd {
    margin: 0;
  }
</style>
