<!-- Variants that pay alike share a table. -->
<script lang="ts">
  import { gameName } from "../../../lib/text";
  import type { OpenFaceFacts } from "../../../protocol";
  import { openFaceGames, useBook } from "../book";
  import RoyaltyTable from "../parts/RoyaltyTable.svelte";
  import Section from "../parts/Section.svelte";
  import { text } from "../text";

  const games = openFaceGames(useBook());
  const pay = ({ rows }: OpenFaceFacts): string => JSON.stringify(rows.map((row) => row.royalties));
  const groups = [...new Set(games.map(pay))].map((paid) => games.filter((game) => pay(game) === paid));
</script>

<p>{text("ofc-royalties.text")}</p>
{#each groups as group, place (place)}
  {const names = $derived(group.map(({ id }) => gameName(id)).join(", "))}
  <Section title={place ? names : text("usual-royalties")}>
    {#if !place}<p class="quiet">{names}</p>{/if}
    <RoyaltyTable rows={group[0].rows} />
  </Section>
{/each}
