<script lang="ts">
  import PageHeader from "../ui/PageHeader.svelte";
  import { loadBook, titleOf } from "./book";
  import Page from "./Page.svelte";
  import { text } from "./words";

  const { topic = "" }: { topic?: string } = $props();
</script>

{#await loadBook() then book}
  <main class="page">
    <PageHeader title={titleOf(book, topic) ?? text("rule-book")} back={topic ? "/rules" : "/"} />
    <Page {book} {topic} />
  </main>
{/await}

<style>
  main {
    gap: 12px;
  }
</style>
