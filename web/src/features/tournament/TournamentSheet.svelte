<!-- The tournament, over one of its tables. -->
<script lang="ts">
  import { askFirst } from "../../lib/confirmation.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import ClockPanel from "./ClockPanel.svelte";
  import DealOffer from "./DealOffer.svelte";
  import EntryList from "./EntryList.svelte";
  import MyEntry from "./MyEntry.svelte";
  import Structure from "./Structure.svelte";
  import { t } from "./text";
  import { TournamentModel } from "./tournamentModel.svelte";

  const { id, here }: { id: string; here: string } = $props();

  // svelte-ignore state_referenced_locally
  const model = new TournamentModel(id);
</script>

<Loaded from={model.resource}>
  {#snippet children(info)}
    <ClockPanel {info} now={model.now} />
    <div class="row wrap optional"><MyEntry {model} {info} {here} /></div>
    <a class="button" href="/m/{id}">{t("tournament-page")}</a>
    <DealOffer {model} {info} />
    <EntryList {model} {info} />
    {#if info.stage !== "over"}<h3>{t("prizes")}</h3>
      <Structure {info} part="prizes" />{/if}
    {#if info.me.entry?.out === false}
      <button
        class="button risky"
        onclick={() => askFirst(t("give-up"), t("give-up-question"), () => model.send({ kind: "withdraw" }))}
      >
        {t("give-up")}
      </button>
    {/if}
  {/snippet}
</Loaded>
