<!-- An open-face hand, with what each row makes. -->
<script lang="ts">
  import { handName } from "../../../lib/text";
  import type { RowScore } from "../../../protocol";
  import { text } from "../text";
  import Hand from "./Hand.svelte";

  const { title, rows }: { title: string; rows: RowScore[] } = $props();
</script>

<div class="rows">
  <b>{title}</b>
  {#each rows as { made, royalty }, place (place)}
    {#if made}
      <Hand cards={made.cards} />
      <p>
        {handName(made)}
        {#if royalty}<span class="good">{text("royalty-of", { count: royalty })}</span>{/if}
      </p>
    {/if}
  {/each}
</div>

<style>
  .rows {
    --card: 30px;
    display: grid;
    flex: 1 1 280px;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-4);
    align-items: center;
  }
  b {
    grid-column: 1 / -1;
    font-size: var(--type-label);
  }
  p {
    font-size: var(--type-note);
    line-height: 1.15;
  }
  span {
    display: block;
  }
</style>
