<script lang="ts">
  import type { PaiGowFacts } from "../../../protocol";
  import { rankingOf, useBook } from "../book";
  import NamedHand from "../parts/NamedHand.svelte";
  import Prose from "../parts/Prose.svelte";
  import Section from "../parts/Section.svelte";
  import Steps from "../parts/Steps.svelte";
  import { rankingText, rowName, text } from "../text";

  const { facts }: { facts: PaiGowFacts } = $props();

  const book = useBook();
  const { casino } = $derived(facts);
  const ranking = $derived(rankingOf(book, facts.ranking));
</script>

<Section title={text("how-it-goes")}>
  <Steps>
    <li>{text("pai-gow-stake")}</li>
    <li>{text(casino ? "casino-deal" : "pai-gow-deal", { count: facts.cards })}</li>
    {#if casino}
      <li>{text("casino-set", { front: casino.rows[0].size, back: casino.rows[1].size })}</li>
      <li>{text("casino-compare")}</li>
    {:else}
      <li>{text("pai-gow-show")}</li>
    {/if}
  </Steps>
  <div class="example">
    <div class="abreast">
      {#each facts.sample as example, row (row)}
        <NamedHand {example} label={casino ? rowName(casino.rows[row].name) : undefined} />
      {/each}
    </div>
  </div>
</Section>

{#if casino}
  <Prose key="casino-pays" args={{ commission: casino.commission }} />
{:else}
  <Prose key="pai-gow-pot" />
{/if}

<Section title={text("to-hands")}>
  {#if facts.jokers}<p>{text("joker-bug")}</p>{/if}
  <p>{rankingText(ranking, ".brief")}</p>
</Section>
