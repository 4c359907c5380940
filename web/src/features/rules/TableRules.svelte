<!-- The book inside a table's sheet. Its links turn the page here, and the table stays where it is. -->
<script lang="ts">
  import { on } from "svelte/events";
  import type { TableInfo } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import Article from "./Article.svelte";
  import { loadBook, rankingsIn, rankingTopic, titleOf } from "./book";
  import { text } from "./text";
  import ThisTable from "./ThisTable.svelte";

  const { table }: { table: TableInfo } = $props();

  let trail = $state<string[]>([]);
  let top = $state<HTMLElement>();
  const playing = $derived(table.leg?.game ?? "matches");
  const topic = $derived(trail.at(-1) ?? playing);

  function turnTo(pages: string[]): void {
    trail = pages;
    top?.focus({ preventScroll: true });
    top?.parentElement?.scrollTo(0, 0);
  }

  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const wanted = link.pathname.split("/")[2] ?? "";
    turnTo(wanted === playing ? [] : wanted === topic ? trail : [...trail, wanted]);
  }
</script>

<div class="book stack" tabindex="-1" bind:this={top} {@attach (book) => on(book, "click", follow)}>
  {#await loadBook() then book}
    {const hands = $derived(rankingTopic((rankingsIn(book, playing)[0] ?? book.rankings[0]).id))}
    <nav class="row">
      {#each [[playing, "this-game"], [hands, "to-hands"], ["", "to-contents"]] as [page, label] (label)}
        <a class="button small" href="/rules/{page}" aria-current={page === topic && "page"}>{text(label)}</a>
      {/each}
    </nav>
    <header class="row">
      {#if trail.length}
        <button class="icon-button" aria-label={text("back")} onclick={() => turnTo(trail.slice(0, -1))}>
          <Icon name="back" />
        </button>
      {/if}
      <h2>{topic ? titleOf(book, topic) : text("contents")}</h2>
    </header>
    <Article {book} {topic} {table}>
      {#if topic === playing}<ThisTable {table} />{/if}
    </Article>
  {/await}
</div>

<style>
  .book {
    gap: var(--space-2);
    min-height: 70dvh;
    outline: none;
  }
  nav {
    position: sticky;
    top: -6px;
    z-index: 1;
    gap: var(--space-3);
    margin: -6px -16px 0;
    padding: var(--space-3) var(--space-6);
    background: var(--panel);
  }
  nav a {
    flex: auto;
    padding: var(--space-1) var(--space-4);
  }
  nav [aria-current="page"] {
    background: var(--deep-gold);
    color: var(--gold);
  }
  header {
    gap: 0;
    min-height: 44px;
  }
  header button {
    margin-left: -12px;
  }
  h2 {
    font-size: var(--type-headline);
  }
</style>
