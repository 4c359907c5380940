<script lang="ts">
  import Page from "../ui/Page.svelte";
  import { loadBook, titleOf } from "../features/rules/book";
  import Article from "../features/rules/Article.svelte";
  import { text } from "../features/rules/text";

  const { topic = "" }: { topic?: string } = $props();
</script>

{#await loadBook() then book}
  <Page title={titleOf(book, topic) ?? text("rule-book")} back={topic ? "/rules" : "/"}>
    <Article {book} {topic} />
  </Page>
{/await}
