<script lang="ts">
  import { formatOf } from "../../lib/catalogue";
  import { dayAndTime } from "../../lib/dates";
  import { Resource } from "../../lib/resource.svelte";
  import { formatName, gameName, isolated } from "../../lib/text";
  import type { ClubNight, ClubNights } from "../../protocol";
  import Collapsible from "../../ui/Collapsible.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import Net from "../../ui/Net.svelte";
  import Pager from "../../ui/Pager.svelte";
  import Switch from "../../ui/Switch.svelte";
  import type { ClubModel } from "./clubModel";
  import { pointsText, seasonQuery } from "./seasons";
  import { t } from "./text";

  interface Props {
    club: ClubModel;
    season?: number;
    member?: number;
    /** Shows only so many of the latest. */
    most?: number;
    /** Lets the reader say which nights count. */
    onchange?: () => void;
  }
  const { club, season, member, most, onchange }: Props = $props();

  let page = $state(0);
  const path = $derived(
    `${club.route}/nights?${seasonQuery(season)}&page=${page}${member ? `&member=${member}` : ""}`,
  );
  const nights = new Resource<ClubNights>(() => path, 30_000);

  function summary({ at, format, results, over, counted, kind }: ClubNight): string {
    const [first] = results;
    const leads = first && (kind === "places" ? first.place === 1 : first.net > 0);
    const leader = leads && t(over ? "night-won" : "night-led", { name: club.nameOf(first.member) });
    return [dayAndTime(at), formatName(format), leader, !counted && t("not-counted")]
      .filter(Boolean)
      .join(" · ");
  }

  async function count(night: ClubNight, counted: boolean): Promise<void> {
    await nights.change("PATCH", `${club.route}/nights/${night.id}`, { counted });
    onchange?.();
  }
</script>

<Loaded from={nights}>
  {#snippet children({ nights: all, more })}
    {#if all.length}<h2>{t("nights")}</h2>{/if}
    {#each all.slice(0, most) as night (night.id)}
      <Collapsible title={isolated(night.name) || gameName(night.game)} note={summary(night)}>
        <table class="figures">
          <thead>
            <tr>
              <th class="who">{t("ledger-player")}</th>
              <th>{t("figure-hands")}</th>
              <th>{t(night.kind === "chips" ? "ledger-net" : "ledger-points")}</th>
            </tr>
          </thead>
          <tbody>
            {#each night.results as { member, place, hands, net, points } (member)}
              <tr>
                <th class="who" scope="row">
                  <a class={["row", { mine: member === club.me.id }]} href="{club.page}/members/{member}">
                    {#if place}<i>{place}</i>{/if}<span class="one-line">
                      {club.nameOf(member)}
                    </span>
                  </a>
                </th>
                <td>{hands}</td>
                <td>
                  {#if night.kind !== "places"}<Net value={net} />{:else if place}<b>
                      {pointsText(points)}
                    </b>{/if}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
        {#if onchange}
          <Switch
            label={t("table-counts")}
            bind:checked={() => night.counted, (counted) => count(night, counted)}
          />
        {/if}
        {#if night.deleted}
          <p class="quiet">{t("night-deleted")}</p>
        {:else}
          <a class="button small" href="/{formatOf(night).directed ? 'm' : 't'}/{night.id}">
            {t("night-open")}
          </a>
        {/if}
      </Collapsible>
    {/each}
    {#if !most}<Pager bind:page {more} />{/if}
  {/snippet}
</Loaded>
