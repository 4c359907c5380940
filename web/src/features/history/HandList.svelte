<script lang="ts">
  import { requestOrToast } from "../../lib/api";
  import { GAMES } from "../../lib/catalogue";
  import { t } from "../../lib/i18n.svelte";
  import { gameName, nameOf, signed } from "../../lib/text";
  import { useLiveTable } from "../../live/liveTable";
  import type { PastHand, PastHands } from "../../protocol";
  import Cards from "../../ui/cards/Cards.svelte";
  import Collapsible from "../../ui/Collapsible.svelte";
  import Downloads from "./Downloads.svelte";

  const { model, client } = useLiveTable();
  const filter = $state({ mine: false, big: false, game: "" });
  const query = $derived(`mine=${filter.mine}&big=${filter.big}${filter.game && `&game=${filter.game}`}`);

  let hands = $state.raw<PastHand[]>();
  let before = $state<number | null>(null);

  async function load(wanted: string, from: number | null): Promise<void> {
    const found = await requestOrToast<PastHands>(
      `tables/${client.tableId}/hands?${wanted}${from ? `&before=${from}` : ""}`,
    );
    if (!found || wanted !== query || (from && from !== before)) return;
    hands = from ? [...(hands ?? []), ...found.hands] : found.hands;
    before = found.before;
  }

  $effect(() => void load(query, null));
</script>

{#if model.table.hands_played}
  <Collapsible title={t("download-night")}><Downloads table={client.tableId} /></Collapsible>
{/if}
<div class="row">
  <button class="button small fixed" aria-pressed={filter.mine} onclick={() => (filter.mine = !filter.mine)}>
    {t("filter-mine")}
  </button>
  <button class="button small fixed" aria-pressed={filter.big} onclick={() => (filter.big = !filter.big)}>
    {t("filter-big")}
  </button>
  <select aria-label={t("setting-game")} bind:value={filter.game}>
    <option value="">{t("all-games")}</option>
    {#each [...GAMES.values()].filter(({ family }) => family !== "mix") as { id } (id)}<option value={id}>
        {gameName(id)}
      </option>{/each}
  </select>
</div>
<ul>
  {#each hands ?? [] as { number, leg, paid, net, cards, board } (number)}
    <li>
      <a href="/t/{client.tableId}/hands/{number}">
        <div class="row">
          <b class="grow">{t("log-hand", { number, game: gameName(leg.game) })}</b>
          {#if net !== null}<b class={["fixed", { good: net > 0, bad: net < 0 }]}>{signed(net)}</b>{/if}
        </div>
        <div class="row wrap">
          {#each [cards, board].filter((some) => some.length) as some, place (place)}
            <Cards cards={some} />
          {/each}
          <div class="row wrap paid">
            {#each paid as one (one.player)}
              <p class="row quiet">
                <span class="one-line">
                  {nameOf({ name: one.name, bot: model.table.players[one.player]?.bot ?? null })}
                </span>
                <span class="fixed">{signed(one.net)}</span>
              </p>
            {/each}
          </div>
        </div>
      </a>
    </li>
  {:else}
    {#if hands && !before}<li class="quiet">{t("no-hands")}</li>{/if}
  {/each}
</ul>
{#if before}<button class="button small" onclick={() => load(query, before)}>
    {t("earlier-hands")}
  </button>{/if}

<style>
  select {
    height: 36px;
    font-size: var(--type-label);
  }
  a {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-2);
    border-bottom: 1px solid var(--raised);
    color: inherit;
    font-size: var(--type-label);
    text-decoration: none;
    outline-offset: -2px;
  }
  a:hover {
    background: var(--raised);
  }
  .wrap {
    row-gap: var(--space-1);
  }
  .paid {
    justify-content: flex-end;
    column-gap: var(--space-5);
    min-width: 0;
    margin-left: auto;
  }
  p {
    gap: var(--space-2);
    min-width: 0;
  }
</style>
