<!-- What the mark means for this hand and this table, and what it does not. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { saveFile } from "../../lib/files";
  import { t } from "./text";
  import type { Fairness } from "../../live/fairness/fairness.svelte";
  import { useLiveTable } from "../../live/liveTable";
  import Cards from "../../ui/cards/Cards.svelte";
  import FailedHands from "./FailedHands.svelte";
  import { lookOf } from "./ShieldIcon.svelte";
  import Verdict from "./Verdict.svelte";

  const FAULTS_SHOWN = 5;

  /** With a `hand`, it tells of that one, and not of the one on the table. */
  const { fairness, hand }: { fairness: Fairness; hand?: number } = $props();
  const { model } = useLiveTable();
  const { entries } = $derived(fairness);
  const report = $derived(fairness.reportOn(hand));
  const failed = $derived(fairness.failuresOf(hand));
  const look = $derived(lookOf(report));
  const names = $derived(report?.late.map((player) => model.nameOf(player)).join(", ") || t("fair-somebody"));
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

  onDestroy(() => fairness.dismissWarnings(hand));

  function save(): void {
    const { transcript } = fairness;
    const content = new Blob([JSON.stringify(transcript)], { type: "application/json" });
    saveFile(`vabank-transcript-${transcript.table.slice(0, 8)}.json`, content);
  }
</script>

{#if failed.length}<FailedHands failed={failed.slice(-FAULTS_SHOWN)} />{/if}

{#if look !== "failed"}
  <Verdict {look}>
    {#if !report || look === "none"}
      <p>{t("fair-none-text")}</p>
    {:else if look === "unchecked"}
      <p>{t(`fair-excuse-${report.entry.why ?? "unseen"}`, { names })}</p>
    {:else}
      <p>
        {hand ? "" : t("fair-cards", { count: report.covered.length })}
        {t(look === "watched" ? "fair-watched-text" : "fair-checked-text")}
      </p>
      {#if report.uncovered.length}
        <p>{t("fair-uncovered")}</p>
        <p class="cards">
          {#each report.uncovered as card, at (at)}<Cards cards={[card]} />{/each}
        </p>
      {/if}
      {#if hand}<p>{t("fair-past-text")}</p>{/if}
      <p class="quiet">
        {t("fair-code", { code: report.entry.lock?.slice(0, 12).replace(/(.{4})\B/g, "$1\u00a0") ?? "" })}
      </p>
    {/if}
  </Verdict>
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
  p,
  li {
    font-size: var(--type-label);
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  ol {
    display: grid;
    gap: var(--space-2);
    padding-left: 1.3em;
    list-style: decimal;
  }
  code {
    display: block;
    font-size: var(--type-note);
  }
</style>
