<script lang="ts">
  import type { RankingFacts } from "../../../protocol";
  import { rankingTopic, useBook } from "../book";
  import Links from "../parts/Links.svelte";
  import NamedHand from "../parts/NamedHand.svelte";
  import Section from "../parts/Section.svelte";
  import { rankingText, text } from "../text";

  const { ranking }: { ranking: RankingFacts } = $props();

  const book = useBook();
  const others = $derived(book.rankings.filter(({ id }) => id !== ranking.id));
</script>

<p>{ranking.joker ? text(`joker-${ranking.joker}`) : ""} {rankingText(ranking, ".brief")}</p>

<Section title={text("best-first")}>
  <ol class="example" data-ladder>
    {#each ranking.ladder as example, place (place)}
      <li>
        <NamedHand {example} beside kind={ranking.half === "high"} />
      </li>
    {/each}
  </ol>
</Section>

<Section title={text("which-is-better")}>
  {#each ranking.remarks as { about, better, worse, tie } (about)}
    <p>{text(`remark-${about}`)}</p>
    <div class="example duel">
      <NamedHand example={better} />
      <b role="img" aria-label={text(tie ? "ties-with" : "beats")}>{tie ? "=" : ">"}</b>
      <NamedHand example={worse} />
    </div>
  {/each}
</Section>

<Links title={text("used-in")} topics={ranking.games} />
<Links title={text("other-rankings")} topics={others.map(({ id }) => rankingTopic(id))} />

<style>
  ol.example {
    --card: clamp(28px, 8.3vw, 42px);
    gap: var(--space-4);
  }
  div.example.duel {
    --card: min(42px, (100vw - 92px) / 10);
    grid-template-columns: auto auto auto;
    gap: var(--space-2);
    justify-content: center;
    margin-bottom: var(--space-3);
    padding: var(--space-4) var(--space-3);
  }
  b {
    color: var(--gold);
    font-size: var(--type-headline);
    line-height: calc(var(--card) * 1.4);
  }
  @media (min-width: 700px) {
    div.example.duel {
      gap: var(--space-6);
      justify-content: start;
      padding: var(--space-5);
    }
  }
</style>
