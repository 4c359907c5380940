<!-- Results over time, and the figures that trackers show. -->
<script lang="ts">
  import { day } from "../../lib/dates";
  import { Resource } from "../../lib/resource.svelte";
  import { loadFromTab, saveInTab } from "../../lib/tabStorage";
  import { amount, gameName } from "../../lib/text";
  import type { OwnStats, Progress as Left } from "../../protocol";
  import LineGraph from "../../ui/LineGraph.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import { estimateText, intervalText } from "./estimates";
  import { inMeasure } from "./figures";
  import Progress from "./Progress.svelte";
  import StatsTable from "./StatsTable.svelte";
  import { t } from "./text";
  import { Work } from "./work.svelte";

  let choice = $state(loadFromTab<string>("stats of") ?? "");
  $effect(() => saveInTab("stats of", choice));
  const stats = new Resource<OwnStats>(() => `me/stats?of=${choice}`);
  const luck = new Work<Left>(
    () => "me/luck",
    ({ left }) => !left,
  );
  $effect(() => void (luck.done && stats.reload()));
</script>

<Loaded from={stats}>
  {#snippet children({ games, measure, total, by_game, by_position, curve })}
    {#if measure && total}
      {const end = $derived(curve[curve.length - 1])}
      {const hasLuck = $derived(measure === "big-blinds" && luck.done)}
      <select
        aria-label={t("setting-game")}
        bind:value={() => (choice in games ? choice : measure), (picked) => (choice = picked)}
      >
        {#each new Set(Object.values(games)) as kind (kind)}
          <option value={kind}>{t(`games-in-${kind}`)}</option>
        {/each}
        {#each Object.keys(games) as game (game)}<option value={game}>{gameName(game)}</option>{/each}
      </select>
      {#if luck.value?.left || luck.fault}
        <Progress text={t("counting-luck")} fault={luck.fault} />
      {/if}
      <section class="panel">
        <p class="row wrap legend">
          <span><i></i>{t("result")} <b>{inMeasure(end.won, measure, true)}</b></span>
          {#if hasLuck}
            <span>
              <i class="fair"></i>{t("without-luck")} <b>{inMeasure(end.without_luck, measure, true)}</b>
            </span>
          {/if}
        </p>
        <LineGraph
          label={t("results-graph")}
          steps={[0, ...curve.map(({ hands }) => hands)]}
          curves={[
            ...(hasLuck
              ? [{ colour: "var(--focus)", values: [0, ...curve.map((at) => at.without_luck)] }]
              : []),
            { colour: "var(--gold)", values: [0, ...curve.map(({ won }) => won)] },
          ]}
          caption="{[...new Set([day(curve[0].at), day(end.at)])].join(' – ')} · {t('hands-played', {
            count: total.hands,
          })}"
        />
      </section>
      <dl>
        {#each total.estimates.filter(({ stat }) => hasLuck || stat !== "won-without-luck") as one (one.stat)}
          <div class="panel">
            <dt class="quiet">{t(`stat-${one.stat}`, { measure })}</dt>
            <dd>
              <b>{estimateText(one)}</b>
              <small class="quiet">{intervalText(one) || t("too-few")} · n={amount(one.count)}</small>
            </dd>
          </div>
        {/each}
      </dl>
      <p class="quiet">{t("interval-note")}</p>
      {#if by_position.length > 1}
        <StatsTable title={t("by-position")} lines={by_position} name={(one) => t(`position-${one}`)} />
      {/if}
      {#if by_game.length > 1}<StatsTable title={t("by-game")} lines={by_game} name={gameName} />{/if}
    {:else}
      <p class="quiet">{t("no-own-hands")}</p>
    {/if}
  {/snippet}
</Loaded>

<style>
  .legend {
    gap: var(--space-1) var(--space-6);
    font-size: var(--type-label);
  }
  i {
    display: inline-block;
    width: 14px;
    height: 3px;
    margin-right: var(--space-3);
    background: var(--gold-fill);
    vertical-align: middle;
  }
  .fair {
    background: var(--focus);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(156px, 1fr));
    gap: var(--space-4);
    margin: 0;
  }
  dl div {
    display: grid;
    align-content: space-between;
    padding: var(--space-4) var(--space-5);
  }
  dd {
    display: grid;
    margin: 0;
    font-size: var(--type-title);
  }
  small {
    font-size: var(--type-small);
  }
</style>
