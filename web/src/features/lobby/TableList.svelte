<script lang="ts">
  import { dayAndTime } from "../../lib/dates";
  import { t } from "../../lib/i18n.svelte";
  import { formatName, isolated, legName } from "../../lib/text";
  import type { Listed, MyTable } from "../../protocol";
  import TileList from "../../ui/TileList.svelte";

  const { title, tables }: { title: string; tables: (Listed & Partial<MyTable>)[] } = $props();
</script>

<TileList {title} items={tables}>
  {#snippet tile({ id, table, active_at, your_turn })}
    <a class="row panel" href="/t/{id}">
      <div class="grow">
        <p class="one-line"><b>{isolated(table.name) || legName(table)}</b></p>
        <p class="quiet">
          {[table.name && legName(table), formatName(table.format), dayAndTime(active_at)]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      {#if your_turn}
        <span class="count">{t("your-turn")}</span>
      {:else}
        <span class="quiet fixed">
          {table.stage === "over"
            ? t("finished")
            : t("so-many-of", { some: table.players.length, all: table.seats })}
        </span>
      {/if}
    </a>
  {/snippet}
</TileList>
