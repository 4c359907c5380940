<script lang="ts">
  import { csvQuery } from "../../lib/files";
  import { Resource } from "../../lib/resource.svelte";
  import { isolated, signed } from "../../lib/text";
  import type { Standing, Standings } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import { colourOf } from "../../ui/colours";
  import Loaded from "../../ui/Loaded.svelte";
  import Net from "../../ui/Net.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import type { Results } from "../../ui/resultsPicture";
  import SharePicture from "../../ui/SharePicture.svelte";
  import type { ClubModel } from "./clubModel";
  import NightList from "./NightList.svelte";
  import SeasonGraph from "./SeasonGraph.svelte";
  import { pointsText, seasonName, seasonQuery, totalsIn, type Total } from "./seasons";
  import SeasonSelect from "./SeasonSelect.svelte";
  import { t } from "./text";

  const { club, number }: { club: ClubModel; number?: number } = $props();

  const path = $derived(`${club.route}/standings?${seasonQuery(number)}`);
  const standings = new Resource<Standings>(() => path, 30_000);
  const totals = $derived(totalsIn(standings.value?.lines ?? []));
  let chosen = $state<Total>();
  const total = $derived(totals.find((one) => one === chosen) ?? totals[0]);

  /** Equal totals share a place. */
  function ranked(lines: Standing[]): Standing[] {
    const sorted = [...lines].sort((one, other) => other[total] - one[total]);
    return sorted.map((line) => ({
      ...line,
      place: sorted.findIndex((one) => one[total] - line[total] < 1e-9) + 1,
    }));
  }

  function lineColour(member: number): string {
    return colourOf(club.member(member)?.look.colour ?? member);
  }

  function picture({ season, lines }: Standings): Results {
    return {
      title: club.info.name,
      about: [seasonName(season), t(`total-${total}`)],
      lines: ranked(lines).map(({ member, name, place, ...line }) => ({
        who: club.member(member),
        name: isolated(name),
        place,
        ...(total === "points"
          ? { figure: pointsText(line.points) }
          : { figure: signed(line[total]), sign: line[total] }),
      })),
      notes: [],
    };
  }
</script>

<Loaded from={standings}>
  {#snippet children({ season, seasons, lines, times, curves })}
    {const winners = $derived(season.closed_at ? lines.filter(({ place }) => place === 1) : [])}
    <SeasonSelect {season} {seasons} path="{club.page}/standings" />
    {#if winners.length}
      <div class="winner dark">
        <span>{t("winners", { count: winners.length })}</span>
        <b>{winners.map(({ name }) => isolated(name)).join(", ")}</b>
      </div>
    {/if}
    {#if !lines.length}
      <p class="panel quiet">{t("no-standings")}</p>
    {:else}
      {#if totals.length > 1}
        <RadioGroup
          hideLabel
          label={t("standings")}
          options={totals}
          text={(one) => t(`total-${one}`)}
          bind:value={() => total, (one) => (chosen = one)}
        />
      {/if}
      <SeasonGraph {times} {curves} {total} colourOf={lineColour} />
      <table class="figures">
        <thead>
          <tr>
            <th class="who">{t("ledger-player")}</th>
            <th>{t(total === "points" ? "played" : "nights")}</th>
            {#if total === "points"}<th>{t("wins")}</th>{/if}
            <th>{t(total === "net" ? "ledger-net" : "ledger-points")}</th>
          </tr>
        </thead>
        <tbody>
          {#each ranked(lines) as line (line.member)}
            {const who = $derived(club.member(line.member))}
            <tr class={{ mine: line.member === club.me.id }}>
              <th class="who" scope="row">
                <a class="row" href="{club.page}/members/{line.member}/{season.number}">
                  <i>{line.place}</i>
                  {#if who}<Avatar {who} size={26} />{/if}
                  <span class="one-line">{isolated(line.name)}</span>
                </a>
              </th>
              {#if total === "points"}
                <td>{line.events}</td>
                <td>{line.wins}</td>
                <td><b>{pointsText(line.points)}</b></td>
              {:else}
                <td>{line.nights}</td>
                <td><Net value={line[total]} /></td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if total === "points"}
      <p class="quiet">
        {t(`scoring-${season.scoring}-about`)}
        {season.best ? t("best-count", { best: season.best }) : t("all-count")}
      </p>
    {/if}
    {#if lines.length}
      <SharePicture draw={() => picture({ season, seasons, lines, times, curves })} />
      <a class="button" href="/api/{club.route}/standings.csv?season={season.number}&{csvQuery()}" download>
        {t("download-csv")}
      </a>
    {/if}
    <NightList
      {club}
      season={season.number}
      onchange={club.admin && !season.closed_at ? standings.reload : undefined}
    />
  {/snippet}
</Loaded>
