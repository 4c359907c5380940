<script lang="ts">
  import type { Snippet } from "svelte";
  import { legName } from "../../../lib/text";
  import type { GameInfo, TableInfo } from "../../../protocol";
  import { rankingsIn, rankingTopic, useBook } from "../book";
  import Links from "../parts/Links.svelte";
  import Prose from "../parts/Prose.svelte";
  import Section from "../parts/Section.svelte";
  import Steps from "../parts/Steps.svelte";
  import { deckText, optional, text } from "../text";
  import BettingGame from "./BettingGame.svelte";
  import OpenFaceGame from "./OpenFaceGame.svelte";
  import PaiGowGame from "./PaiGowGame.svelte";

  const { game, table, children }: { game: GameInfo; table?: TableInfo; children?: Snippet } = $props();

  const book = useBook();
  const facts = $derived(book.games.find(({ id }) => id === game.id));
  const about = $derived(optional(`about-${game.id}`));
  const playedAt = $derived(table?.leg?.game === game.id ? table.leg.limit : null);
  const further = $derived.by(() => {
    if (!facts) return ["matches"];
    if (facts.kind === "ofc") return ["open-face-tips", "matches"];
    if (facts.kind === "pai-gow") return [facts.casino ? "house-way" : "pots"];
    return ["betting", "forced-bets", "showdown", "pots"];
  });
</script>

<div class="stack">
  {#if about}<p>{about}</p>{/if}
  <ul class="row wrap quiet">
    <li>{text("seats-for", { fewest: game.fewest, most: game.most })}</li>
    {#if facts}<li>{deckText(facts.deck, facts.kind === "betting" ? 0 : facts.jokers)}</li>{/if}
    {#if game.limit && !playedAt}<li>{text(`usually-${game.limit}`)}</li>{/if}
  </ul>
  {@render children?.()}
</div>
{#if !facts}
  <Section title={text("mix-order")}>
    <Steps>
      {#each game.legs as leg, place (place)}
        <li><a href="/rules/{leg.game}">{legName(leg)}</a></li>
      {/each}
    </Steps>
  </Section>
  <Prose key="mix-turns" />
{:else if facts.kind === "betting"}
  <BettingGame {facts} limit={playedAt ?? game.limit ?? "no"} table={playedAt ? table : undefined} />
{:else if facts.kind === "ofc"}
  <OpenFaceGame {facts} middleStay={table?.settings.middle_stay ?? facts.middle_stay} />
{:else}
  <PaiGowGame {facts} />
{/if}
<Links topics={[...rankingsIn(book, game.id).map(({ id }) => rankingTopic(id)), ...further]} />

<style>
  ul {
    gap: var(--space-3);
  }
  ul li {
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--line);
    border-radius: 20px;
  }
</style>
