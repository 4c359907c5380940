<script lang="ts">
  import { askFirst } from "../../lib/confirmation.svelte";
  import { amount, nameOf } from "../../lib/text";
  import type { EntryInfo, TournamentInfo } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "./text";
  import type { TournamentModel } from "./tournamentModel.svelte";

  const { model, info }: { model: TournamentModel; info: TournamentInfo } = $props();
  const { me, stage, entries } = $derived(info);

  const FIRST_FEW = 50;
  let all = $state(false);
  let wanted = $state("");
  const numbers = $derived(new Map(info.tables.map(({ id, number }) => [id, number])));
  const found = $derived(
    entries
      .map((entry, at) => ({ entry, rank: entry.out ? entry.place : stage === "playing" ? at + 1 : null }))
      .filter(({ entry }) => nameOf(entry).toLowerCase().includes(wanted.trim().toLowerCase())),
  );
  const mayClaim = $derived(!me.entry && !me.organises && !me.claiming && !info.club && stage !== "over");
  let claiming = $state(false);

  function remove(entry: EntryInfo): void {
    const send = (): void => void model.send({ kind: "remove", entry: entry.id });
    if (entry.bot && stage === "registering") send();
    else askFirst(t("remove"), t("remove-entry-question", { name: nameOf(entry) }), send);
  }
</script>

{#if entries.length > FIRST_FEW}<input
    type="search"
    aria-label={t("find-player")}
    placeholder={t("find-player")}
    bind:value={wanted}
  />{/if}
{#if entries.length}
  <table class="figures">
    <thead>
      <tr>
        <th class="who">{t("ledger-player")}</th>
        {#if stage === "playing"}<th>{t("table")}</th>{/if}
        <th>{t(stage === "over" ? "prize" : "setting-stack")}</th>
      </tr>
    </thead>
    <tbody>
      {#each found.filter(({ entry }, at) => all || at < FIRST_FEW || entry.id === me.entry?.id) as { entry, rank } (entry.id)}
        <tr class={{ mine: entry.id === me.entry?.id, out: entry.out && stage !== "over" }}>
          <th class="who" scope="row">
            <div class="row">
              {#if rank}<i style:background={entry.prize ? "var(--gold)" : null}>{rank}</i>{/if}
              <Avatar who={entry} size={24} />
              <span class="one-line">{nameOf(entry)}</span>
              {#if entry.attempt > 1}<span class="quiet fixed" title={t("re-entry")}>
                  ×{entry.attempt}
                </span>{/if}
              {#if me.organises && !entry.out && !info.ending}
                <button
                  class="icon-button"
                  aria-label="{t('remove')}: {nameOf(entry)}"
                  onclick={() => remove(entry)}
                >
                  <Icon name="close" size="16px" />
                </button>
              {:else if mayClaim && claiming && !entry.bot && !entry.replaced}
                <button
                  class="button small fixed"
                  onclick={() => model.send({ kind: "claim", entry: entry.id })}
                >
                  {t("that-is-me")}
                </button>
              {/if}
            </div>
          </th>
          {#if stage === "playing"}
            <td>
              {#if entry.table}
                {const number = $derived(numbers.get(entry.table) ?? 0)}
                <a href="/t/{entry.table}" aria-label={t("table-number", { number })}>{number}</a>
              {/if}
            </td>
          {/if}
          <td>
            {#if entry.prize}<b class="good">+{amount(entry.prize)}</b>
            {:else if entry.absent}{t("never-came")}
            {:else if !entry.out}<b>{amount(entry.stack)}</b>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if !all && found.length > FIRST_FEW}<button class="button small" onclick={() => (all = true)}>
      {t("show-all")}
    </button>{/if}
  {#if mayClaim && !claiming && entries.some(({ bot }) => !bot)}
    <button class="button small" onclick={() => (claiming = true)}>{t("lost-my-entry")}</button>
  {:else if mayClaim && claiming}
    <a class="button small" href="/recover/m/{info.id}">{t("enter-words")}</a>
  {/if}
{:else}
  <p class="quiet">{t("no-entries")}</p>
{/if}

<style>
  .out {
    color: var(--quiet);
  }
  .row {
    min-height: 28px;
  }
  .icon-button {
    width: 28px;
    height: 28px;
  }
  td a {
    display: inline-block;
    min-width: 32px;
    min-height: 0;
    padding: var(--space-2);
    border-radius: var(--radius-small);
    background: var(--raised);
    text-align: center;
  }
</style>
