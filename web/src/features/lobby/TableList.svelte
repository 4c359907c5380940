<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import { formatName, isolated, legName } from "../../lib/text";
  import type { Listed } from "../../protocol";

  const { title, tables }: { title: string; tables: Listed[] } = $props();

  const FIRST_FEW = 4;
  let all = $state(false);

  function when(seconds: number): string {
    const format = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
    return new Date(seconds * 1000).toLocaleString(prefs.language, format);
  }
</script>

{#if tables.length}
  <section class="stack">
    <h2>{title}</h2>
    <ul>
      {#each all ? tables : tables.slice(0, FIRST_FEW) as { id, table, active_at } (id)}
        <li>
          <a class="row" href="/t/{id}">
            <div class="grow">
              <p class="one-line"><b>{isolated(table.name) || legName(table)}</b></p>
              <p class="quiet">
                {[table.name && legName(table), formatName(table.format), when(active_at)]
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
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr));
    gap: 8px;
  }
  a {
    height: 100%;
    padding: 10px 16px;
    border-radius: var(--radius);
    background: var(--panel);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--raised);
  }
</style>
