<!-- Under the table, for one who is out, has been moved, or may add on. -->
<script lang="ts">
  import { followMyEntry } from "./followMyEntry.svelte";
  import MyEntry from "./MyEntry.svelte";
  import { TournamentModel } from "./tournamentModel.svelte";

  const { id, here }: { id: string; here: string } = $props();

  // svelte-ignore state_referenced_locally
  const model = new TournamentModel(id, true);
  followMyEntry(model);
</script>

{#if model.resource.value}<MyEntry {model} info={model.resource.value} {here} />{/if}
