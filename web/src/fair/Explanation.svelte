<!-- What the mark means for this hand and this table, and what it does not. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import Cards from "../cards/Cards.svelte";
  import { t } from "../lib/i18n.svelte";
  import { useSession } from "../table/session.svelte";
  import type { Fairness } from "./fairness.svelte";
  import Shield, { lookOf } from "./Shield.svelte";

  const FAULTS_SHOWN = 5;

  const { fairness }: { fairness: Fairness } = $props();
  const session = useSession();
  const { report, entries, failed } = $derived(fairness);
  const look = $derived(lookOf(report));
  const names = $derived(report?.late.map((player) => session.nameOf(player)).join(", ") ?? "");
  const tally = $derived(
    Object.entries({
      checked: ["checked"],
      watched: ["watched"],
      unchecked: ["unchecked", "locked"],
      failed: ["failed"],
    })
      .map(([name, kinds]) => ({
        name,
        count: entries.filter(({ status }) => kinds.includes(status)).length,
      }))
      .filter(({ count }) => count),
  );

  onDestroy(() => fairness.putWarningsAway());

  function save(): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(
      new Blob([JSON.stringify(fairness.transcript)], { type: "application/json" }),
    );
    link.download = `vabank-transcript-${fairness.transcript.table.slice(0, 8)}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
</script>

{#if failed.length}
  <section class="box wrong">
    <h4 class="row"><Shield look="failed" size="28px" />{t("fair-failed")}</h4>
    {#each failed.slice(-FAULTS_SHOWN) as { hand, why, card } (hand)}
      <p>
        <b>{t("fair-hand", { hand: `${hand}` })}.</b>
        {t(`fair-fault-${why}`)}
        {#if card && /^([2-9TJQKA][cdhs]|Jk)$/.test(card)}<Cards cards={[card]} />{/if}
      </p>
    {/each}
    <p>{t("fair-failed-advice")}</p>
  </section>
{/if}

{#if look !== "failed"}
  <section class="box">
    <h4 class="row"><Shield {look} size="28px" />{t(`fair-${look}`)}</h4>
    {#if !report || look === "none"}
      <p>{t("fair-none-text")}</p>
    {:else if look === "unchecked"}
      <p>{t(`fair-excuse-${report.entry.why}`, { names })}</p>
    {:else}
      <p>
        {t("fair-cards", { count: report.covered.length })}
        {t(look === "watched" ? "fair-watched-text" : "fair-checked-text")}
      </p>
      {#if report.uncovered.length}
        <p>{t("fair-uncovered")}</p>
        <p class="cards">
          {#each report.uncovered as card, at (at)}<Cards cards={[card]} />{/each}
        </p>
      {/if}
      <p class="quiet">
        {t("fair-code", { code: report.entry.lock?.slice(0, 12).replace(/(.{4})\B/g, "$1\u00a0") ?? "" })}
      </p>
    {/if}
  </section>
{/if}

{#if tally.length}
  <h3>{t("fair-tally")}</h3>
  <ul>
    {#each tally as { name, count } (name)}
      <li class="row"><span class="grow">{t(`fair-tally-${name}`)}</span><b>{count}</b></li>
    {/each}
  </ul>
{/if}

<h3>{t("fair-how")}</h3>
<ol>
  {#each ["seal", "seed", "card"] as step (step)}<li>{t(`fair-how-${step}`)}</li>{/each}
</ol>

<h3>{t("fair-limits")}</h3>
<p>{t("fair-limits-text")}</p>

{#if entries.length}
  <button class="button" onclick={save}>{t("fair-save")}</button>
  <p class="quiet">
    {t("fair-save-hint")} <code>vabank verify night.json --transcript transcript.json</code>
  </p>
{/if}

<style>
  .box {
    display: grid;
    gap: 6px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .wrong {
    border: 1px solid var(--bad);
    background: #48191a;
  }
  h4 {
    margin: 0;
    font-weight: 800;
  }
  p,
  li {
    font-size: 0.9rem;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  ol {
    display: grid;
    gap: 4px;
    padding-left: 1.3em;
    list-style: decimal;
  }
  button {
    flex: none;
  }
  code {
    display: block;
    font-size: 0.8rem;
  }
</style>
