<script lang="ts">
  import { signed } from "../../../lib/text";
  import type { OpenFaceFacts, RowFacts, TurnFacts } from "../../../protocol";
  import { rankingOf, rankingTopic, useBook } from "../book";
  import Prose from "../parts/Prose.svelte";
  import Rows from "../parts/Rows.svelte";
  import RoyaltyTable from "../parts/RoyaltyTable.svelte";
  import Section from "../parts/Section.svelte";
  import Steps from "../parts/Steps.svelte";
  import { inline, letterOf, optional, orBetter, rankingText, rowName, text, thresholdName } from "../text";

  const { facts, middleStay }: { facts: OpenFaceFacts; middleStay: boolean } = $props();

  const book = useBook();
  const { rows, settled } = $derived(facts);
  const set = $derived(rows.reduce((sum, row) => sum + row.size, 0));
  const entering = $derived(rows.filter(({ entries }) => entries.length));

  /** Equal turns that follow each other are told as one. */
  const rounds = $derived.by(() => {
    const found: (TurnFacts & { times: number })[] = [];
    for (const turn of facts.turns) {
      const last = found.at(-1);
      if (last?.deal === turn.deal && last.place === turn.place) last.times += 1;
      else found.push({ ...turn, times: 1 });
    }
    return found;
  });

  function duties({ may_not_beat, qualifier }: RowFacts): string {
    const order = may_not_beat && text("may-not-beat", { row: rowName(may_not_beat, ".of") });
    return [order, qualifier && text("must-be", { hand: orBetter(qualifier) })].filter(Boolean).join(" ");
  }
</script>

<Prose key="ofc-aim" args={{ count: set }}>
  <ul class="stack">
    {#each rows as row (row.name)}
      {const ranking = $derived(rankingOf(book, row.ranking))}
      <li>
        <b>{optional(`book-row-${row.name}.full`) ?? rowName(row.name)}:</b>
        {text("cards", { count: row.size })},
        <a href="/rules/{rankingTopic(ranking.id)}">{inline(rankingText(ranking))}</a>.
        {duties(row)}
        {#if row.size === 3}{text("three-cards")}{/if}
      </li>
    {/each}
  </ul>
</Prose>

<Section title={text("how-it-goes")}>
  <Steps>
    {#each rounds as { deal, place, times }, number (number)}
      <li>
        {text(times > 1 ? "ofc-deal-again" : "ofc-deal", { deal, times })}
        {text(deal > place ? "ofc-place-some" : "ofc-place-all", { place, thrown: deal - place })}
      </li>
    {/each}
    <li>{text("ofc-compare")}</li>
  </Steps>
  <p>{text("ofc-in-turn")}</p>
</Section>

{#if facts.jokers}<Prose key="ofc-wild" args={{ count: facts.jokers }} />{/if}

<Prose key="ofc-foul" args={{ count: rows.length + facts.scoop }}>
  {#if facts.foul}
    {const { row, beats } = $derived(facts.foul)}
    {const names = $derived({ row: inline(rowName(row)), other: beats ? rowName(beats, ".of") : "" })}
    <div class="example">
      <Rows title={text(beats ? "foul-by-order" : "foul-by-qualifier", names)} rows={facts.foul.rows} />
    </div>
  {/if}
</Prose>

<Prose key="ofc-score" args={{ scoop: facts.scoop }}>
  {#if settled}
    <div class="example">
      <div class="abreast">
        {#each facts.samples as sample, seat (seat)}
          <Rows title={text("player", { letter: letterOf(seat) })} rows={sample} />
        {/each}
      </div>
      <p>
        {text("ofc-worked", {
          letter: letterOf(settled.seat),
          rows: settled.rows
            .map((won, at) => `${inline(rowName(rows[at].name))}\u00a0${signed(won)}`)
            .join(", "),
          royalties: signed(settled.royalties),
          scoop: settled.scoop,
          total: signed(settled.points),
        })}
      </p>
    </div>
  {/if}
</Prose>

<Prose key="ofc-royalties"><RoyaltyTable {rows} /></Prose>

{#if entering.length}
  <Prose key="fantasyland" args={{ count: set }}>
    <ul class="example">
      {#each entering as { name, entries } (name)}
        {#each entries as entry (entry.made.strength)}
          <li>
            {text("fantasyland-entry", {
              where: rowName(name, ".in"),
              hand: entry === entries.at(-1) ? orBetter(entry) : inline(thresholdName(entry)),
            })}
            <b>{text("cards", { count: entry.amount })}</b>
          </li>
        {/each}
      {/each}
      {#if entering.length > 1 && facts.both_ways}
        <li>{text("fantasyland-both-ways", { count: facts.both_ways })}</li>
      {/if}
    </ul>
  </Prose>
  <Prose key="staying">
    <ul class="example" data-stays>
      {#each rows.filter((row) => middleStay || !row.stay_is_optional) as { name, stay } (name)}
        <li>
          {text("staying-by", {
            where: rowName(name, ".in"),
            hand: orBetter(stay),
          })}
        </li>
      {/each}
    </ul>
    <p>
      {facts.after_stay ? text("staying-cards", { count: facts.after_stay }) : text("staying-as-before")}
      {facts.in_a_row ? text("staying-at-most", { count: facts.in_a_row }) : text("staying-for-ever")}
    </p>
    {#each rows.filter((row) => row.stay_is_optional) as { name, stay } (name)}
      <p class="quiet">
        {text(middleStay ? "staying-option-on" : "staying-option-off", { hand: orBetter(stay) })}
      </p>
    {/each}
  </Prose>
{/if}

<style>
  ul.stack,
  ul.example {
    gap: var(--space-3);
  }
</style>
