<!-- Placements of open-face cards, the best first. -->
<script lang="ts">
  import { t } from "./text";
  import { prefs } from "../../lib/prefs.svelte";
  import { percent } from "../../lib/text";
  import type { Placement, Solution } from "../../protocol";
  import Cards from "../../ui/cards/Cards.svelte";

  const { placements }: { placements: (Placement | Solution)[] } = $props();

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
  {#each placements as placement, place (place)}
    <li class="row">
      <div class="layout">
        {#each placement.rows as cards, row (row)}<Cards {cards} width="26px" />{/each}
      </div>
      <div class="grow">
        {#if "points" in placement}
          <b>{t("expected-points", { points: figure(placement.points, "always") })}</b>
          {@render line("foul", percent(placement.foul))}
          {@render line("fantasyland", percent(placement.fantasyland))}
          {@render line("royalties", figure(placement.royalties, "auto"))}
        {:else}
          <b>{placement.fouled ? t("foul") : `${t("royalties")} ${placement.royalties}`}</b>
          <p class="quiet">{t(placement.stays ? "does-stay" : "does-not-stay")}</p>
        {/if}
        {#if placement.thrown.length}<p class="quiet">
            {t("thrown")}
            <Cards cards={placement.thrown} width="19px" />
          </p>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    gap: var(--space-4);
  }
  li {
    gap: var(--space-5);
    padding: var(--space-4);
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
    gap: var(--space-1);
    width: 142px;
    background: repeating-linear-gradient(var(--raised) 0 37px, transparent 0 39px);
  }
</style>
