<script lang="ts">
  import { amount, nameOf } from "../../lib/text";
  import type { TournamentInfo } from "../../protocol";
  import Collapsible from "../../ui/Collapsible.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { t } from "./text";
  import type { TournamentModel } from "./tournamentModel.svelte";

  const { model, info }: { model: TournamentModel; info: TournamentInfo } = $props();

  const left = $derived(info.entries.filter(({ offer }) => offer !== null));
  const agreed = $derived(left.filter(({ wants_deal }) => wants_deal).length);
  const own = $derived(info.me.entry?.out === false ? info.me.entry : undefined);
</script>

{#if left.length && (own || agreed)}
  <Collapsible
    title={t("deal")}
    note={agreed ? t("deal-agreed", { some: agreed, all: left.filter(({ bot }) => !bot).length }) : ""}
  >
    <p class="quiet">{t("deal-about")}</p>
    <table class="figures">
      <thead>
        <tr><th class="who">{t("ledger-player")}</th><th>{t("setting-stack")}</th><th>{t("prize")}</th></tr>
      </thead>
      <tbody>
        {#each left as entry (entry.id)}
          <tr>
            <th class={["who one-line", { good: entry.wants_deal }]} scope="row">
              {entry.wants_deal ? "✓ " : ""}{nameOf(entry)}
            </th>
            <td>{amount(entry.stack)}</td>
            <td><b>{amount(entry.offer ?? 0)}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if own}<Switch
        label={t("deal-agree")}
        bind:checked={() => own.wants_deal, (on) => model.send({ kind: "deal", on })}
      />{/if}
  </Collapsible>
{/if}
