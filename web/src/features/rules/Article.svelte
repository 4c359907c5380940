<!-- One page of the book, without its title. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { GAMES } from "../../lib/catalogue";
  import type { RuleBook, TableInfo } from "../../protocol";
  import { provideBook, rankingAt, titleOf } from "./book";
  import Contents from "./Contents.svelte";
  import Game from "./games/Game.svelte";
  import { text } from "./text";
  import Ranking from "./topics/Ranking.svelte";
  import Topic from "./topics/Topic.svelte";

  interface Props {
    book: RuleBook;
    topic: string;
    /** Its house rules replace a game's usual ones. */
    table?: TableInfo;
    /** Goes near the top. */
    children?: Snippet;
  }
  const { book, topic, table, children }: Props = $props();
  provideBook(untrack(() => book));

  const game = $derived(GAMES.get(topic));
  const ranking = $derived(rankingAt(book, topic));
</script>

{#key topic}
  <article data-topic={topic}>
    {#if game}
      <Game {game} {table} {children} />
    {:else if ranking}
      <Ranking {ranking} />
    {:else if topic && titleOf(book, topic)}
      {@render children?.()}
      <Topic {topic} />
    {:else}
      {#if topic}<p class="bad">{text("no-such-page")}</p>{/if}
      <Contents />
    {/if}
  </article>
{/key}

<style>
  article {
    --card: 32px;
    display: grid;
    gap: var(--space-7);
    line-height: 1.45;
    font-variant-numeric: normal;
  }
  article :global(h3) {
    color: var(--gold);
  }
  article :global(.example) {
    display: grid;
    gap: var(--space-4);
    padding: var(--space-5);
    border-radius: var(--radius);
    background: var(--deep-felt);
  }
  article :global(.abreast) {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-7);
  }
  @media (min-width: 700px) {
    article {
      --card: 42px;
    }
  }
</style>
