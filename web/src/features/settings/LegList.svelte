<!-- The host's own list of games. -->
<script lang="ts">
  import { GAMES } from "../../lib/catalogue";
  import { t } from "../../lib/i18n.svelte";
  import { LIMITS } from "../../lib/types";
  import type { Leg } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import GameSelect from "./GameSelect.svelte";

  let { legs = $bindable() }: { legs: Leg[] } = $props();

  const legOf = (game: string): Leg => ({ game, limit: GAMES.get(game)?.limit ?? null });

  function add(): void {
    const unused = [...GAMES.keys()].find((game) => !legs.some((leg) => leg.game === game));
    legs.push(legOf(unused && GAMES.get(unused)?.family !== "mix" ? unused : legs[0].game));
  }
</script>

<ol class="stack">
  {#each legs as leg, place (place)}
    <li class="row">
      <div class="grow">
        <GameSelect
          label={t("game-number", { number: place + 1 })}
          mixes="none"
          bind:value={() => leg.game, (game) => (legs[place] = legOf(game))}
        />
      </div>
      {#if leg.limit}
        <select class="limit" aria-label={t("setting-limit")} bind:value={leg.limit}>
          {#each LIMITS as limit (limit)}<option value={limit}>{t(`limit-${limit}`)}</option>{/each}
        </select>
      {/if}
      <button
        type="button"
        class="icon-button"
        aria-label={t("remove-game")}
        disabled={legs.length < 3}
        onclick={() => legs.splice(place, 1)}
      >
        <Icon name="close" />
      </button>
    </li>
  {/each}
</ol>
<button type="button" class="button small" onclick={add}><Icon name="plus" />{t("add-game")}</button>

<style>
  .icon-button {
    width: 28px;
  }
  ol,
  li {
    gap: var(--space-3);
  }
  li :global(select) {
    padding-left: var(--space-4);
  }
  /* iOS zooms in on a field with smaller type once it has the focus. */
  li :global(select:not(:focus)) {
    font-size: var(--type-label);
  }
  li .limit {
    flex: none;
    width: 116px;
  }
</style>
