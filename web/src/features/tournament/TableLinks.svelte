<script lang="ts">
  import type { TournamentInfo } from "../../protocol";
  import { t } from "./text";

  const { info }: { info: TournamentInfo } = $props();
</script>

{#each [{ title: "watch", tables: info.tables }, { title: "past-tables", tables: info.closed_tables }] as { title, tables } (title)}
  {#if tables.length}
    <h3>{t(title)}</h3>
    <div class="row wrap">
      {#each tables as { id, number, players } (id)}
        <a class="button small" href="/t/{id}">
          {t("table-number", { number })}{#if players}<span class="quiet">{players}</span>{/if}
        </a>
      {/each}
    </div>
  {/if}
{/each}
