<script lang="ts">
  import { FAMILIES, gamesOf } from "../../lib/catalogue";
  import { t } from "../../lib/i18n.svelte";
  import { gameName } from "../../lib/text";
  import { OWN_LISTS } from "./presets";

  interface Props {
    value: string;
    label: string;
    mixes?: "none" | "named" | "all";
    only?: (game: string) => boolean;
  }
  let { value = $bindable(), label, mixes = "all", only = () => true }: Props = $props();

  function idsOf(family: (typeof FAMILIES)[number]): string[] {
    const ids = gamesOf(family).map((game) => game.id);
    return (
      family !== "mix" || mixes === "named" ? ids : mixes === "all" ? [...ids, ...OWN_LISTS] : []
    ).filter(only);
  }
</script>

<select bind:value aria-label={label}>
  {#each FAMILIES.filter((family) => idsOf(family).length) as family (family)}
    <optgroup label={t(`family-${family}`)}>
      {#each idsOf(family) as id (id)}<option value={id}>{gameName(id)}</option>{/each}
    </optgroup>
  {/each}
</select>
