<script lang="ts">
  import { useBook } from "../book";
  import NamedHand from "../parts/NamedHand.svelte";
  import Prose from "../parts/Prose.svelte";
  import { rowName, text } from "../text";

  const [casino] = useBook().games.flatMap((game) => (game.kind === "pai-gow" && game.casino) || []);
</script>

<p>{text("house-way-intro")}</p>
{#each casino.house_way as { holding, rows } (holding)}
  <Prose key="holding-{holding}">
    <div class="example">
      <div class="abreast">
        {#each rows as example, row (row)}<NamedHand
            {example}
            label={rowName(casino.rows[row].name)}
          />{/each}
      </div>
    </div>
  </Prose>
{/each}
