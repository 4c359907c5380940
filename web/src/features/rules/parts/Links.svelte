<script lang="ts">
  import { titleOf, useBook } from "../book";
  import { text } from "../text";
  import Section from "./Section.svelte";

  const { title, topics }: { title?: string; topics: string[] } = $props();
  const book = useBook();
</script>

<Section title={title ?? text("see-also")}>
  <ul>
    {#each topics as topic (topic)}
      <li><a class="button" href="/rules/{topic}">{titleOf(book, topic)}</a></li>
    {/each}
  </ul>
</Section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: var(--space-3);
  }
  li {
    display: grid;
  }
  a {
    justify-content: start;
    padding: var(--space-2) var(--space-5);
    font-size: var(--type-label);
    font-weight: 600;
    text-align: left;
  }
</style>
