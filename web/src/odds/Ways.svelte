<!-- Ways to set open-face cards, the best first. -->
<script lang="ts">
  import Cards from "../cards/Cards.svelte";
  import { t } from "../lib/i18n.svelte";
  import { prefs } from "../lib/prefs.svelte";
  import { percent } from "../lib/words";
  import type { Placement, Solution } from "../protocol";

  const { ways }: { ways: (Placement | Solution)[] } = $props();

  const figure = (value: number, sign: "auto" | "always"): string =>
    value.toLocaleString(prefs.language, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
      signDisplay: sign,
    });
</script>

{#snippet line(label: string, value: string)}
  <p class="row quiet"><span class="grow">{t(label)}</span>{value}</p>
{/snippet}

<ol class="stack">
  {#each ways as way, place (place)}
    <li class="row">
      <div class="layout">
        {#each way.rows as cards, row (row)}<Cards {cards} width="26px" />{/each}
      </div>
      <div class="grow">
        {#if "points" in way}
          <b>{t("expected-points", { points: figure(way.points, "always") })}</b>
          {@render line("foul", percent(way.foul))}
          {@render line("fantasyland", percent(way.fantasyland))}
          {@render line("royalties", figure(way.royalties, "auto"))}
        {:else}
          <b>{way.fouled ? t("foul") : `${t("royalties")} ${way.royalties}`}</b>
          <p class="quiet">{t(way.stays ? "does-stay" : "does-not-stay")}</p>
        {/if}
        {#if way.thrown.length}<p class="quiet">
            {t("thrown")}
            <Cards cards={way.thrown} width="19px" />
          </p>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    gap: 8px;
  }
  li {
    gap: 12px;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--panel);
  }
  li:first-child b {
    color: var(--gold);
  }
  .layout {
    display: grid;
    flex: none;
    grid-auto-rows: 37px;
    gap: 2px;
    width: 142px;
    background: repeating-linear-gradient(var(--raised) 0 37px, transparent 0 39px);
  }
</style>
