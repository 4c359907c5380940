<!-- One member's season, and their record against each other member. -->
<script lang="ts">
  import { Resource } from "../../lib/resource.svelte";
  import { amount, isolated, signed } from "../../lib/text";
  import type { MemberInfo, MemberRecord, Standing } from "../../protocol";
  import { colourOf } from "../../ui/colours";
  import Facts from "../../ui/Facts.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import type { ClubModel } from "./clubModel";
  import NightList from "./NightList.svelte";
  import SeasonGraph from "./SeasonGraph.svelte";
  import { pointsText, seasonQuery, totalsIn } from "./seasons";
  import SeasonSelect from "./SeasonSelect.svelte";
  import { t } from "./text";

  const { club, member, number }: { club: ClubModel; member: MemberInfo; number?: number } = $props();

  const path = $derived(`${club.route}/members/${member.id}?${seasonQuery(number)}`);
  const record = new Resource<MemberRecord>(() => path, 30_000);

  function factsOf(line: Standing): [string, string][] {
    return [
      [t("season-place"), amount(line.place)],
      ...totalsIn([line]).map((total): [string, string] => [
        t(`total-${total}`),
        total === "points" ? pointsText(line.points) : signed(line[total]),
      ]),
      [t("wins"), amount(line.wins)],
      [t("nights"), amount(line.nights)],
      [t("figure-hands"), amount(line.hands)],
    ];
  }
</script>

<Loaded from={record}>
  {#snippet children({ season, seasons, line, times, curve, against })}
    <SeasonSelect {season} {seasons} path="{club.page}/members/{member.id}" />
    {#if line}
      <Facts facts={factsOf(line)} />
      <SeasonGraph
        {times}
        curves={[curve]}
        total={totalsIn([line])[0]}
        colourOf={() => colourOf(member.look.colour)}
      />
    {:else}
      <p class="panel quiet">{t("no-results")}</p>
    {/if}
    {#if against.length}
      <table class="figures">
        <thead>
          <tr>
            <th class="who">{t("rival")}</th>
            <th>{t("finished-ahead")}</th>
            <th>{t("finished-level")}</th>
            <th>{t("finished-behind")}</th>
          </tr>
        </thead>
        <tbody>
          {#each against as { member: other, name, ahead, level, behind } (other)}
            <tr>
              <th class="who" scope="row">
                <a class="row" href="{club.page}/members/{other}/{season.number}">
                  <span class="one-line">{isolated(name)}</span>
                </a>
              </th>
              <td class={{ good: ahead > behind }}>{ahead}</td>
              <td>{level}</td>
              <td class={{ bad: behind > ahead }}>{behind}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <NightList {club} season={season.number} member={member.id} />
  {/snippet}
</Loaded>
