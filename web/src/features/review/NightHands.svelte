<script lang="ts">
  import { Resource } from "../../lib/resource.svelte";
  import { gameName } from "../../lib/text";
  import type { ListedHands, OwnNight } from "../../protocol";
  import Cards from "../../ui/cards/Cards.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import Net from "../../ui/Net.svelte";
  import Pager from "../../ui/Pager.svelte";
  import { cents, inMeasure, measureOf } from "./figures";
  import { t } from "./text";

  const { night }: { night: OwnNight } = $props();

  let mistakes = $derived(night.mistakes > 0);
  let page = $derived((void mistakes, 0));
  const path = $derived(`me/nights/${night.id}/hands?mistakes=${mistakes}&page=${page}`);
  const listed = new Resource<ListedHands>(() => path);
</script>

<div class="row heading">
  <h2 class="grow">{t("sheet-hands")}</h2>
  {#if night.mistakes}
    <button class="button small" aria-pressed={mistakes} onclick={() => (mistakes = !mistakes)}>
      {t("only-mistakes")}
    </button>
  {/if}
</div>
<Loaded from={listed}>
  {#snippet children({ hands, more })}
    <ul>
      {#each hands as { key, game, cards, net, lost } (key)}
        <li>
          <a class="row" href="/hands/hand/{key}">
            <Cards cards={cards.slice(0, 7)} />
            <span class="grow quiet one-line">{gameName(game)}</span>
            {#if lost}<span class="fixed lost">{inMeasure(-lost, measureOf(game))}</span>{/if}
            <Net value={cents(net)} />
          </a>
        </li>
      {/each}
    </ul>
    <Pager bind:page {more} />
  {/snippet}
</Loaded>

<style>
  .heading {
    margin-top: var(--space-5);
  }
  a {
    min-height: 44px;
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--raised);
    color: inherit;
    font-size: var(--type-label);
    text-decoration: none;
  }
  a:hover {
    background: var(--raised);
  }
  .lost {
    padding: 1px var(--space-3);
    border-radius: var(--radius-small);
    background: var(--deep-foul);
  }
</style>
