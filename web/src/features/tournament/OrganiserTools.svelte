<script lang="ts">
  import { change, request } from "../../lib/api";
  import { askFirst } from "../../lib/confirmation.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import { go } from "../../lib/router.svelte";
  import { isolated } from "../../lib/text";
  import { BOT_LEVELS, type TournamentCommand } from "../../lib/types";
  import type { BlindLevel, ClubInfo, TournamentInfo } from "../../protocol";
  import Field from "../../ui/Field.svelte";
  import Icon from "../../ui/Icon.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import LevelsEditor from "./LevelsEditor.svelte";
  import PrizesEditor from "./PrizesEditor.svelte";
  import { t } from "./text";
  import type { TournamentModel } from "./tournamentModel.svelte";

  const { model, info, ondone }: { model: TournamentModel; info: TournamentInfo; ondone: () => void } =
    $props();
  const { stage, club, standing } = $derived(info);

  let levels = $state.raw<BlindLevel[]>();
  let prizes = $state.raw<number[]>();
  const playing = $derived(new Set(info.entries.filter(({ out }) => !out).map(({ name }) => name)));
  const members = $derived(club ? request<ClubInfo>(`clubs/${club}`) : undefined);

  async function send(command: TournamentCommand, event?: SubmitEvent): Promise<void> {
    event?.preventDefault();
    if (await model.send(command)) ondone();
  }

  function editPrizes(): void {
    const rest = info.payouts.slice(1).map((prize) => Math.floor((1e4 * prize) / (info.pool || 1)) / 100);
    const first = Math.round(100 * (100 - rest.reduce((sum, one) => sum + one, 0))) / 100;
    prizes = info.settings.prizes.length ? info.settings.prizes : [first, ...rest.filter(Boolean)];
  }

  function addMember(select: HTMLSelectElement): void {
    void model.send({ kind: "add-member", member: Number(select.value) });
    select.value = "";
  }

  async function deleteTournament(): Promise<void> {
    const home = club ? `/c/${club}` : "/";
    if (await change("DELETE", `tournaments/${info.id}`)) go(home, true);
  }
</script>

{#if levels}
  <form class="stack" onsubmit={(event) => send({ kind: "change-levels", levels: levels ?? [] }, event)}>
    <LevelsEditor {levels} begun={info.level + 1} onchange={(edited) => (levels = edited)} />
    <button class="button primary">{t("save")}</button>
  </form>
{:else if prizes}
  <form class="stack" onsubmit={(event) => send({ kind: "change-prizes", prizes: prizes ?? [] }, event)}>
    <PrizesEditor {prizes} onchange={(edited) => (prizes = edited)} />
    <button class="button primary">{t("save")}</button>
  </form>
{:else}
  {#if stage === "registering"}
    <a class="button" href="/m/{info.id}/edit"><Icon name="sliders" />{t("change-tournament")}</a>
  {:else if stage === "playing"}
    <button class="button" onclick={() => send({ kind: "pause", on: !info.paused_at })}>
      <Icon name={info.paused_at ? "play" : "pause"} />{t(info.paused_at ? "resume" : "pause")}
    </button>
    <button class="button" onclick={() => (levels = info.levels.map(({ level }) => level))}>
      {t("change-levels")}
    </button>
    {#if standing.registration_open}<button class="button" onclick={editPrizes}>
        {t("change-prizes")}
      </button>{/if}
  {/if}
  {#if standing.registration_open}
    {#await members then answer}
      {#if answer?.value}
        <Field label={t("enter-member")}>
          <select onchange={(event) => addMember(event.currentTarget)}>
            <option value=""></option>
            {#each answer.value.members.filter(({ status, name }) => status === "active" && !playing.has(name)) as { id, name } (id)}
              <option value={id}>{isolated(name)}</option>
            {/each}
          </select>
        </Field>
      {/if}
    {/await}
    <RadioGroup
      label={t("bot-level")}
      options={BOT_LEVELS}
      text={(level) => t(`level-${level}`)}
      bind:value={prefs.botLevel}
    />
    <button class="button" onclick={() => model.send({ kind: "add-bots", levels: [prefs.botLevel] })}>
      <Icon name="bot" />{t("add-bot")}<span class="quiet">
        {t("entered-count", { count: standing.entries })}
      </span>
    </button>
  {/if}
  {#if stage === "playing"}
    <button
      class="button risky"
      onclick={() => askFirst(t("end-tournament"), t("end-tournament-question"), () => send({ kind: "end" }))}
    >
      {t("end-tournament")}
    </button>
  {/if}
  <button
    class="button risky"
    onclick={() => askFirst(t("delete-tournament"), t("delete-tournament-question"), deleteTournament)}
  >
    {t("delete-tournament")}
  </button>
{/if}
