<!-- What happened while I was away: each finished hand's scoring, then the news, then the moves since mine. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import type { Seen } from "../../../protocol";
  import Sheet from "../../../ui/Sheet.svelte";
  import LogLines from "../../chat/LogLines.svelte";
  import PastResult from "../sheets/PastResult.svelte";
  import type { CatchUp } from "./catchUp.svelte";

  const { catchUp, since }: { catchUp: CatchUp; since: Seen } = $props();
  const { model } = useLiveTable();

  const AT_ONCE = 3;
  let most = $state(AT_ONCE);
  const missed = $derived(Math.max(0, model.table.hands_played - since.hand));
  const hands = $derived(
    Array.from({ length: Math.min(missed, most) }, (_, later) => since.hand + 1 + later),
  );
  const news = $derived(catchUp.newsAfter(since));
</script>

<Sheet title={t("while-away")} onclose={catchUp.close}>
  {#each hands as number (number)}<section class="stack"><PastResult {number} /></section>{/each}
  {#if missed > most}
    <button class="button" onclick={() => (most += AT_ONCE)}>
      {t("more-hands", { count: missed - most })}
    </button>
  {/if}
  {#if news.length}<ul><LogLines entries={news} /></ul>{/if}
  {#if catchUp.moves.length}
    <h3>{t("in-this-hand")}</h3>
    <ul><LogLines entries={catchUp.moves} /></ul>
  {/if}
  <button class="button primary onward" onclick={catchUp.close}>
    {t(model.toAct ? "to-my-move" : "to-the-table")}
  </button>
</Sheet>

<style>
  section {
    padding-bottom: var(--space-5);
    border-bottom: 1px solid var(--line);
  }
  ul {
    display: grid;
    gap: var(--space-2);
    font-size: var(--type-label);
    overflow-wrap: anywhere;
  }
  .onward {
    position: sticky;
    bottom: 0;
    box-shadow: 0 10px 0 12px var(--panel);
  }
</style>
