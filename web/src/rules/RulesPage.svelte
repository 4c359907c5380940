<script lang="ts">
  import Page from "../ui/Page.svelte";
  import { loadBook, titleOf } from "./book";
  import Article from "./Article.svelte";
  import { text } from "./words";

  const { topic = "" }: { topic?: string } = $props();
</script>

{#await loadBook() then book}
  <Page title={titleOf(book, topic) ?? text("rule-book")} back={topic ? "/rules" : "/"}>
    <Article {book} {topic} />
  </Page>
{/await}
