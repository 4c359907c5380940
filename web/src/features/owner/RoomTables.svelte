<script lang="ts">
  import { formatOf } from "../../lib/catalogue";
  import { dayAndTime } from "../../lib/dates";
  import { Resource } from "../../lib/resource.svelte";
  import { isolated, legName } from "../../lib/text";
  import type { OverseenTable } from "../../protocol";
  import Collapsible from "../../ui/Collapsible.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import Pager from "../../ui/Pager.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import EndOrDelete from "./EndOrDelete.svelte";
  import PersonRow from "./PersonRow.svelte";
  import { sizeText } from "./sizes";
  import { t } from "./text";

  const PAGE_SIZE = 50;
  let which = $state("latest");
  let page = $state(0);
  const tables = new Resource<OverseenTable[]>(() => `owner/tables?which=${which}&page=${page}`, 30_000);

  function summary({ table, active_at, bytes, hidden, public: listed, club }: OverseenTable): string {
    const hands = t("hands-played", { count: table.hands });
    const where = hidden ? t("is-hidden") : listed ? t("is-listed") : club && t("of-a-club");
    return [t(`stage-${table.stage}`), where, hands, sizeText(bytes), dayAndTime(active_at)]
      .filter(Boolean)
      .join(" · ");
  }
</script>

<RadioGroup
  hideLabel
  label={t("tab-tables")}
  options={["latest", "playing", "listed", "oldest"]}
  text={(one) => t(`which-${one}`)}
  bind:value={() => which, (one) => ([which, page] = [one, 0])}
/>
<Loaded from={tables}>
  {#snippet children(list)}
    {#each list as one (one.id)}
      {const path = $derived(`owner/tables/${one.id}`)}
      <Collapsible title={isolated(one.table.name) || legName(one.table)} note={summary(one)}>
        {#each one.people as person (person.id)}<PersonRow {person} change={tables.change} />{/each}
        <div class="row wrap">
          {#if !one.club}<a class="button small" href="/t/{one.id}">{t("visit")}</a>{/if}
          {#if one.public || one.hidden}
            <button
              class="button small"
              onclick={() => tables.change("PATCH", path, { hidden: !one.hidden })}
            >
              {t(one.hidden ? "unhide" : "hide")}
            </button>
          {/if}
          <EndOrDelete
            id={one.id}
            over={one.table.stage === "over"}
            what={formatOf(one.table).directed ? "tournament" : "table"}
            change={tables.change}
          />
        </div>
      </Collapsible>
    {:else}
      <p class="panel quiet">{t("no-tables")}</p>
    {/each}
    <Pager bind:page more={list.length === PAGE_SIZE} />
  {/snippet}
</Loaded>
