<script lang="ts">
  import { FAMILIES, gamesOf } from "../../lib/catalogue";
  import { BASICS, EVENING, OF_FAMILY, rankingTopic, useBook } from "./book";
  import Links from "./parts/Links.svelte";
  import { text } from "./text";

  const book = useBook();
</script>

<Links title={text("contents-basics")} topics={BASICS} />
<Links title={text("contents-hands")} topics={book.rankings.map(({ id }) => rankingTopic(id))} />
{#each FAMILIES as family (family)}
  {const games = gamesOf(family).map(({ id }) => id)}
  {const more = OF_FAMILY[family] ?? []}
  <Links title={text(`family-${family}`)} topics={[...games, ...more]} />
{/each}
<Links title={text("contents-evening")} topics={EVENING} />
