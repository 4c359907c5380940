<!-- The way on from a match that is over. -->
<script lang="ts">
  import { requestOrToast } from "../../../lib/api";
  import { t } from "../../../lib/i18n.svelte";
  import { oneAtATime } from "../../../lib/oneAtATime";
  import { useLiveTable } from "../../../live/liveTable";

  const { model, client } = useLiveTable();
  const { next_table, club } = $derived(model.table);

  // The table then names the next one, and every page follows, this one too.
  const playAgain = oneAtATime(() => requestOrToast(`tables/${client.tableId}/again`, {}));
</script>

{#if next_table}
  <a class="button primary grow" href="/t/{next_table}">{t("next-match")}</a>
{:else if model.me.host}
  <button class="button primary grow" onclick={() => playAgain()}>{t("play-again")}</button>
{:else}
  <a class="button grow" href={club ? `/c/${club}` : "/new"}>{t(club ? "to-the-club" : "new-table")}</a>
{/if}
