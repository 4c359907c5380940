<!-- The pages that belong to no one game or ranking. -->
<script lang="ts">
  import { FORMATS, gamesOf } from "../../../lib/catalogue";
  import { amount, gameName } from "../../../lib/text";
  import { LIMITS } from "../../../lib/types";
  import { openFaceGames, rankingTopic, useBook } from "../book";
  import Links from "../parts/Links.svelte";
  import Prose from "../parts/Prose.svelte";
  import { optional, text } from "../text";
  import HouseWay from "./HouseWay.svelte";
  import Pots from "./Pots.svelte";
  import Royalties from "./Royalties.svelte";

  const { topic }: { topic: string } = $props();

  const book = useBook();
  const ids = (family: Parameters<typeof gamesOf>[0]): string[] => gamesOf(family).map(({ id }) => id);
  const formatSections = [...FORMATS.keys()]
    .map((name) => `format-rules-${name}`)
    .filter((key) => optional(key));

  const SECTIONS: Record<string, string[]> = {
    basics: ["basics-aim", "basics-hand", "basics-words"],
    betting: ["moves", "rounds", ...LIMITS.map((limit) => `limit-of-${limit}`), "short-all-in"],
    "forced-bets": ["blinds", "antes", "bringing-in", "short-stacks", "moving-blinds"],
    showdown: ["showing", "ties", "odd-chips"],
    pots: ["side-pots-how", "split-pots", "quartering"],
    "open-face-tips": [
      "tip-foul",
      "tip-start",
      "tip-outs",
      "tip-top",
      "tip-fantasyland",
      "tip-low",
      "tip-draft",
    ],
    matches: [...formatSections, "slow-match", "rising", "mixes", "mix-turns", "ofc-chips"],
    "house-rules": [
      "rule-cap",
      "rule-straddle",
      "rule-twice",
      "rule-bomb-pot",
      "rule-double",
      "rule-rabbit",
      "rule-bounty",
      "rule-stay",
      "rule-button",
      "rule-show",
      "rule-clock",
    ],
    "our-choices": ["choice-cap", "choice-fold", "choice-ace", "choice-jokers", "choice-stay", "choice-burn"],
  };
  const FURTHER: Record<string, string[]> = {
    basics: [rankingTopic(book.rankings[0].id), book.games[0].id, "betting", "showdown"],
    betting: ["forced-bets", "showdown", "pots", "house-rules"],
    "forced-bets": ["betting", "house-rules"],
    showdown: [rankingTopic(book.rankings[0].id), "pots"],
    pots: ["showdown", book.quartering.game],
    royalties: ["open-face-tips", ...ids("ofc")],
    "open-face-tips": ["royalties", ...ids("ofc")],
    "house-way": ids("pai-gow"),
    matches: [...ids("mix"), "house-rules"],
    "house-rules": ["forced-bets", "matches", "our-choices"],
    "our-choices": ["house-rules", "betting"],
  };
  const args = $derived({ least: "either", cap: "usual", levels: book.levels.map(amount).join(", ") });
</script>

{#if topic === "royalties"}
  <Royalties />
{:else if topic === "house-way"}
  <HouseWay />
{:else}
  <p>{text(`topic-${topic}.intro`)}</p>
  {#each SECTIONS[topic] as key (key)}
    <Prose {key} {args}>
      {#if key === "side-pots-how"}<Pots worked={book.side_pots} />{/if}
      {#if key === "quartering"}<Pots worked={book.quartering} />{/if}
      {#if key === "choice-stay"}
        {#each [true, false] as on (on)}
          {const games = openFaceGames(book).filter((game) => game.middle_stay === on)}
          {#if games.length}
            <p class="quiet">
              {text(`stay-usually-${on ? "on" : "off"}`, {
                games: games.map(({ id }) => gameName(id)).join(", "),
              })}
            </p>
          {/if}
        {/each}
      {/if}
    </Prose>
  {/each}
{/if}
<Links topics={FURTHER[topic]} />
