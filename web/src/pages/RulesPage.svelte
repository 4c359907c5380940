<script lang="ts">
  import Article from "../features/rules/Article.svelte";
  import { loadBook, titleOf } from "../features/rules/book";
  import { text } from "../features/rules/text";
  import Page from "../ui/Page.svelte";

  const { topic = "" }: { topic?: string } = $props();
</script>

{#await loadBook() then book}
  <Page title={titleOf(book, topic) ?? text("rule-book")} back={topic ? "/rules" : "/"}>
    <Article {book} {topic} />
  </Page>
{/await}
