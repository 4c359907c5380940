<script lang="ts">
  import { day } from "../../lib/dates";
  import { gameName } from "../../lib/text";
  import type { OwnNight } from "../../protocol";
  import Net from "../../ui/Net.svelte";
  import TileList from "../../ui/TileList.svelte";
  import { cents, lostText } from "./figures";
  import { t } from "./text";

  const { nights }: { nights: OwnNight[] } = $props();
</script>

<TileList title={t("nights")} items={nights} first={20}>
  {#snippet tile(night)}
    <a class="panel" href="/hands/night/{night.id}">
      <p class="row">
        <b class="grow one-line">{night.name || gameName(night.games[0])}</b>
        <Net value={cents(night.net)} />
        {#if night.currency}<span class="quiet fixed">{night.currency}</span>{/if}
      </p>
      <p class="quiet one-line">
        {[day(night.at), t("hands-played", { count: night.hands }), night.site, ...night.games.map(gameName)]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <p class={["state", { unread: night.reviewed < night.hands }]}>
        {#if night.reviewed < night.hands}
          {t("review-this-night")}
        {:else}
          {t("mistakes", { count: night.mistakes })}{night.mistakes ? `: ${lostText(night.lost)}` : ""}
        {/if}
      </p>
    </a>
  {/snippet}
</TileList>

<style>
  a {
    display: block;
  }
  .state {
    font-size: var(--type-label);
  }
  .unread {
    color: var(--gold);
  }
</style>
