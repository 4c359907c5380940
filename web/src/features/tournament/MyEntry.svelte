<!-- Where I stand, and what I can do: enter, go to my table, add on, agree to a deal. -->
<script lang="ts">
  import { prefs } from "../../lib/prefs.svelte";
  import { amount } from "../../lib/text";
  import type { TournamentInfo } from "../../protocol";
  import Field from "../../ui/Field.svelte";
  import { t } from "./text";
  import type { TournamentModel } from "./tournamentModel.svelte";

  /** `here` is the table on whose page this is shown. */
  const { model, info, here }: { model: TournamentModel; info: TournamentInfo; here?: string } = $props();
  const { me, settings } = $derived(info);
  const { entry } = $derived(me);

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    void model.send({ kind: "enter", name: prefs.name });
  }
</script>

{#if entry?.out}
  <p class="grow result" role="status">
    {entry.absent
      ? t("you-never-came")
      : entry.place
        ? t("your-place", { place: entry.place })
        : t("you-are-out")}
    {#if entry.prize}<b class="good">{t("your-prize", { prize: entry.prize })}</b>{/if}
  </p>
  {#if me.may_enter}
    <button class="button primary grow" onclick={() => model.send({ kind: "enter", name: "" })}>
      {t("re-enter")}
    </button>
  {/if}
{:else if entry?.table && entry.table !== here}
  <a class="button primary grow" href="/t/{entry.table}">{t("to-my-table")}</a>
{:else if entry && info.stage === "registering"}
  <p class="grow good" role="status">{t("you-are-in")}</p>
  <button class="button small fixed" onclick={() => model.send({ kind: "withdraw" })}>{t("withdraw")}</button>
{:else if me.claiming}
  <p class="quiet" role="status">{t("asked-organiser")}</p>
{:else if me.may_enter}
  <form class="row grow" onsubmit={enter}>
    {#if me.name === null}
      <div class="grow">
        <Field hideLabel label={t("your-name")}>
          <input
            required
            maxlength="20"
            autocomplete="nickname"
            placeholder={t("your-name")}
            bind:value={prefs.name}
          />
        </Field>
      </div>
    {/if}
    <button class={["button primary", me.name === null ? "fixed" : "grow"]}>{t("enter")}</button>
  </form>
{/if}
{#if me.may_add_on}
  <button class="button primary grow" onclick={() => model.send({ kind: "add-on" })}>
    {t("take-add-on", { chips: amount(settings.add_on ?? 0), price: amount(settings.buy_in) })}
  </button>
{/if}

<style>
  .result {
    display: grid;
    text-align: center;
  }
</style>
