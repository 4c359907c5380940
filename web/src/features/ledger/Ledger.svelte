<!-- The score of the night, and at its end the results card. -->
<script lang="ts">
  import { requestOrToast } from "../../lib/api";
  import { day } from "../../lib/dates";
  import { csvQuery } from "../../lib/files";
  import { t } from "../../lib/i18n.svelte";
  import { amount, legName, signed } from "../../lib/text";
  import { useLiveTable } from "../../live/liveTable";
  import type { Ledger } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Net from "../../ui/Net.svelte";
  import type { Results } from "../../ui/resultsPicture";
  import SharePicture from "../../ui/SharePicture.svelte";
  import { highlightsOf } from "../../ui/highlights";
  import WinningsGraph from "./WinningsGraph.svelte";

  const { model, client } = useLiveTable();
  const { table } = $derived(model);

  const chips = $derived(model.format.chips);
  const changes = $derived(
    JSON.stringify([table.stage, table.hands_played, table.players.map(({ bought }) => bought)]),
  );
  let ledger = $state.raw<Ledger>();

  $effect(() => {
    const asOf = changes;
    void requestOrToast<Ledger>(`tables/${client.tableId}/ledger`).then((found) => {
      if (found && asOf === changes) ledger = found;
    });
  });

  const winners = $derived(table.stage === "over" ? table.players.filter(({ place }) => place === 1) : []);

  async function picture(lines: Ledger["lines"]): Promise<Results> {
    const { settings, players, hands_played } = table;
    return {
      title: settings.name || legName(settings),
      about: [settings.name && legName(settings), day(model.now), t("hands-played", { count: hands_played })],
      lines: lines
        .flatMap(({ player, place, net, hands }) =>
          player !== null && hands ? [{ player, place, net }] : [],
        )
        .map(({ player, place, net }) => ({
          who: players[player],
          name: model.nameOf(player),
          place,
          figure: signed(net),
          sign: net,
        })),
      notes: await highlightsOf(`tables/${client.tableId}`, players),
    };
  }
</script>

{#if winners.length}
  <div class="winner dark">
    <span>{t("winners", { count: winners.length })}</span>
    <b>{winners.map(({ id }) => model.nameOf(id)).join(", ")}</b>
    <span>{t("hands-played", { count: table.hands_played })}</span>
  </div>
{/if}
{#if ledger}
  <table
    class={[
      "figures",
      { long: chips && ledger.lines.some(({ bought, stack }) => Math.max(bought, stack) >= 1e4) },
    ]}
  >
    <thead>
      <tr>
        <th class="who">{t("ledger-player")}</th>
        {#if chips}<th>{t("ledger-bought")}</th><th>{t("ledger-stack")}</th>{/if}
        <th>{t(chips ? "ledger-net" : "ledger-points")}</th>
      </tr>
    </thead>
    <tbody>
      {#each ledger.lines as { player, place, bought, stack, net } (player)}
        {const buying = $derived(player === null ? 0 : table.players[player]?.buying)}
        <tr>
          <th class="who" scope="row">
            <div class="row">
              {#if place}<i>{place}</i>{/if}
              {#if player !== null && table.players[player]}<Avatar
                  who={table.players[player]}
                  size={26}
                />{/if}
              <span class="one-line">{player === null ? t("the-house") : model.nameOf(player)}</span>
            </div>
          </th>
          {#if chips}
            <td>
              {amount(bought)}{#if buying}<small>{signed(buying)}</small>{/if}
            </td>
            <td>{amount(stack)}</td>
          {/if}
          <td><Net value={net} /></td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th class="who" scope="row" colspan={chips ? 3 : 1}>{t("ledger-sum")}</th>
        <td>{signed(ledger.lines.reduce((sum, { net }) => sum + net, 0))}</td>
      </tr>
    </tfoot>
  </table>
  {#if ledger.hands.length > 1}
    <WinningsGraph {ledger} players={table.players} />
    <SharePicture draw={() => picture(ledger?.lines ?? [])} />
  {/if}
  {#if model.player?.hands}
    <a class="button" href="/hands/night/{client.tableId}">{t("review-night")}</a>
  {/if}
  <a class="button" href="/api/tables/{client.tableId}/ledger.csv?{csvQuery()}" download>
    {t("download-csv")}
  </a>
{/if}

<style>
  table.figures :is(td, thead th:not(.who)) {
    padding-left: var(--space-6);
  }
  small {
    display: block;
    color: var(--gold);
  }
  /* Long figures would leave a name no room, so it takes a line of its own. */
  @media (max-width: 520px) {
    .long tr {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      border-top: 0;
    }
    table.figures.long :is(th:not(.who), td) {
      padding-left: 0;
    }
    .long tbody .who {
      grid-column: span 3;
      max-width: none;
      padding-bottom: 0;
    }
    .long thead .who {
      position: absolute;
      opacity: 0;
    }
    .long tfoot .who {
      grid-column: span 2;
      max-width: none;
    }
  }
</style>
