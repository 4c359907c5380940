<!-- The prizes, the terms of entry, and the levels. -->
<script lang="ts">
  import { amount, legName, stakesText } from "../../lib/text";
  import type { TournamentInfo } from "../../protocol";
  import { t } from "./text";

  const { info, part }: { info: TournamentInfo; part: "prizes" | "levels" } = $props();
  const { settings, levels, payouts } = $derived(info);

  const FIRST_FEW = 10;
  let all = $state(false);
  const mix = $derived(levels.some(({ leg }) => leg.game !== levels[0].leg.game));
  const terms = $derived([
    t("terms-buy-in", { price: amount(settings.buy_in) }),
    settings.late_levels && t("terms-late", { level: settings.late_levels }),
    settings.re_entries && t("terms-re-entries", { count: settings.re_entries }),
    settings.add_on && t("terms-add-on", { chips: amount(settings.add_on) }),
    settings.remove_absent && t("terms-absent"),
    info.standing.registration_open && t("terms-prizes-open"),
  ]);
  const minutes = (seconds: number): string => amount(Math.round(seconds / 6) / 10);
</script>

{#if part === "prizes"}
  <table class="figures">
    <tbody>
      {#each all ? payouts : payouts.slice(0, FIRST_FEW) as prize, above (above)}
        <tr>
          <th class="who" scope="row">{t("place-number", { place: above + 1 })}</th><td>
            <b>{amount(prize)}</b>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if !all && payouts.length > FIRST_FEW}<button class="button small" onclick={() => (all = true)}>
      {t("show-all")}
    </button>{/if}
  <p class="quiet">{terms.filter(Boolean).join(" ")}</p>
{:else}
  <table class="figures">
    <thead><tr><th class="who">{t("level")}</th><th>{t("stakes")}</th><th>{t("minutes")}</th></tr></thead>
    <tbody>
      {#each levels as { level, leg, stakes }, number (number)}
        {const now = $derived(info.stage === "playing" && number === info.level)}
        <tr class={{ mine: now && info.phase !== "break" }}>
          <th class="who one-line" scope="row">{number + 1}{mix ? ` · ${legName(leg)}` : ""}</th>
          <td>{stakesText(stakes)}</td>
          <td>{minutes(level.seconds)}</td>
        </tr>
        {#if level.break_seconds}
          <tr class={now && info.phase === "break" ? "mine" : "quiet"}>
            <th class="who" scope="row" colspan="2">{t("phase-break")}</th>
            <td>{minutes(level.break_seconds)}</td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
{/if}
