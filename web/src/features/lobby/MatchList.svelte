<!-- Slow matches, each with its score and what it waits for. -->
<script lang="ts">
  import { duration } from "../../lib/dates";
  import { t } from "../../lib/i18n.svelte";
  import { isolated, legName } from "../../lib/text";
  import type { MyTable } from "../../protocol";
  import Net from "../../ui/Net.svelte";
  import TileList from "../../ui/TileList.svelte";

  const { title, matches, now }: { title: string; matches: MyTable[]; now: number } = $props();

  const SOON_SECONDS = 3600;

  function status({ table, your_turn, waits_for, deadline }: MyTable): string {
    if (table.stage === "over") return t("finished");
    if (!waits_for) return table.stage === "waiting" ? t("match-not-started") : "";
    if (waits_for === "turn" && deadline) return t("time-left", { time: duration(deadline - now) });
    return t(`match-${your_turn ? "my" : "their"}-${waits_for}`);
  }
</script>

<TileList {title} items={matches} first={matches[0]?.your_turn ? Infinity : undefined}>
  {#snippet tile(match)}
    {const { id, table, my_name, your_turn, waits_for, deadline, unseen_hands } = $derived(match)}
    {const opponents = $derived(table.players.filter((name) => name !== my_name).map(isolated))}
    {const score = $derived(table.scores[table.players.indexOf(my_name ?? "")])}
    {const urgent = $derived(
      your_turn && (waits_for === "overdue" || (deadline ?? Infinity) - now < SOON_SECONDS),
    )}
    <a class={["panel", { notice: your_turn }]} href="/t/{id}">
      <p class="row">
        <b class="grow one-line">{isolated(table.name) || opponents.join(", ") || legName(table)}</b>
        {#if unseen_hands}<span class="count">{t("new-result")}</span>{/if}
        {#if table.hands && score !== undefined}<Net value={score} />{/if}
      </p>
      <p class="row">
        <span class="grow quiet one-line">
          {[legName(table), table.stage === "playing" && t("match-hand", { number: table.hands + 1 })]
            .filter(Boolean)
            .join(" · ")}
        </span>
        <span class={["fixed status", urgent ? "bad" : your_turn ? "mine" : "quiet"]}>{status(match)}</span>
      </p>
    </a>
  {/snippet}
</TileList>

<style>
  a {
    display: block;
  }
  .grow.quiet,
  .status {
    font-size: var(--type-label);
  }
  .mine {
    color: var(--gold);
  }
</style>
