<script lang="ts">
  import { go } from "../../lib/router.svelte";
  import type { Season } from "../../protocol";
  import { seasonName } from "./seasons";
  import { t } from "./text";

  /** A season's page is `path`, then its number. */
  const { season, seasons, path }: { season: Season; seasons: Season[]; path: string } = $props();
</script>

{#if seasons.length > 1}
  <select
    aria-label={t("season")}
    bind:value={() => season.number, (number) => go(`${path}/${number}`, true)}
  >
    {#each seasons as one (one.number)}<option value={one.number}>{seasonName(one)}</option>{/each}
  </select>
{:else}
  <h2 class="one-line">{seasonName(season)}</h2>
{/if}
