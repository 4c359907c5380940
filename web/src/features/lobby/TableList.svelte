<script lang="ts">
  import { dayAndTime } from "../../lib/dates";
  import { t } from "../../lib/i18n.svelte";
  import { formatName, isolated, legName } from "../../lib/text";
  import type { Listed } from "../../protocol";

  const { title, tables }: { title: string; tables: Listed[] } = $props();

  const FIRST_FEW = 4;
  let all = $state(false);
</script>

{#if tables.length}
  <section class="stack">
    <h2>{title}</h2>
    <ul class="tiles">
      {#each all ? tables : tables.slice(0, FIRST_FEW) as { id, table, active_at } (id)}
        <li>
          <a class="row panel" href="/t/{id}">
            <div class="grow">
              <p class="one-line"><b>{isolated(table.name) || legName(table)}</b></p>
              <p class="quiet">
                {[table.name && legName(table), formatName(table.format), dayAndTime(active_at)]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
            </div>
            <span class="quiet fixed">
              {table.stage === "over"
                ? t("finished")
                : t("so-many-of", { some: table.players.length, all: table.seats })}
            </span>
          </a>
        </li>
      {/each}
    </ul>
    {#if !all && tables.length > FIRST_FEW}
      <button class="button small" onclick={() => (all = true)}>{t("show-all")}</button>
    {/if}
  </section>
{/if}

<style>
  section {
    margin-top: 12px;
  }
</style>
