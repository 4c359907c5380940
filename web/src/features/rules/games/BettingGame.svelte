<script lang="ts">
  import { maybe } from "../../../lib/i18n.svelte";
  import { handName } from "../../../lib/text";
  import type { Limit } from "../../../lib/types";
  import type { AwardFacts, BettingFacts, StepFacts, TableInfo } from "../../../protocol";
  import { rankingOf, rankingTopic, useBook } from "../book";
  import { anteFrom } from "../houseRules";
  import Hand from "../parts/Hand.svelte";
  import Prose from "../parts/Prose.svelte";
  import Section from "../parts/Section.svelte";
  import Steps from "../parts/Steps.svelte";
  import { inline, optional, rankingText, text } from "../text";

  /** `table` is where it is being played. */
  const { facts, limit, table }: { facts: BettingFacts; limit: Limit; table?: TableInfo } = $props();

  const book = useBook();
  const { streets, awards, own, board } = $derived(facts);
  const split = $derived(awards.length > 1);
  const stud = $derived(facts.forced === "bring-in");
  const lowStud = $derived(rankingOf(book, awards[0].ranking).half === "low");
  const has = (what: StepFacts["what"]): boolean =>
    streets.some(({ steps }) => steps.some((step) => step.what === what));
  // With a small blind set, a game of one blind on the button is dealt like any other.
  const forced = $derived(
    facts.forced === "button-blind" && table?.settings.small_blind != null ? "blinds" : facts.forced,
  );
  const antes = $derived(table ? table.stakes.ante > 0 && anteFrom(table) === "each" : facts.antes);
  const cap = $derived(table ? (table.settings.cap ?? "none") : "usual");

  function sentence({ what, down, up, big }: StepFacts, street: number): string {
    if (what === "bet") return text(limit !== "fixed" ? "step-bet" : big ? "step-bet-big" : "step-bet-small");
    if (what !== "deal") return text(`step-${what}`, { count: down + up });
    if (down && up) return text("step-deal-both", { down, up });
    return text(`step-deal-${up ? "up" : "down"}`, { count: down + up, more: street ? "yes" : "no" });
  }

  function usage(award: AwardFacts): string | undefined {
    const size = award.made?.cards.length ?? 0;
    if (award.own !== null) return text("use-exactly", { own: award.own, shared: award.shared ?? 0 });
    if (board.length) return text("use-any", { size, own: own.length, shared: board.length });
    return own.length > size ? text("use-best", { size, own: own.length }) : undefined;
  }
</script>

<Section title={text("who-wins")}>
  {#if split}<p>{text("pot-is-split")}</p>{/if}
  {#each awards as award (award.ranking)}
    {const ranking = $derived(rankingOf(book, award.ranking))}
    {const dim = (card: string): boolean => !award.made?.cards.includes(card)}
    <p>
      <a href="/rules/{rankingTopic(ranking.id)}">{rankingText(ranking)}</a>.
      {rankingText(ranking, ".brief")}
      {usage(award)}
    </p>
    <div class="example">
      <div class="abreast">
        <Hand cards={own} {dim} caption={board.length ? text("your-cards") : undefined} />
        {#if board.length}<Hand cards={board} {dim} caption={text("shared-cards")} />{/if}
      </div>
      {#if award.made}<p class="quiet">
          {text([...own, ...board].some(dim) ? "you-have" : "for-example", {
            hand: inline(handName(award.made)),
          })}
        </p>{/if}
    </div>
  {/each}
  {#if awards[0].own !== null}<p>{optional(`no-flush-${awards[0].own}-${awards[0].shared}`)}</p>{/if}
</Section>

<Section title={text("how-it-goes")}>
  <Steps>
    <li>
      <p>
        <b>{text("forced-title")}.</b>
        {antes ? text("forced-ante") : ""}
        {text(`forced-${forced}`, { low: lowStud ? "yes" : "no" })}
      </p>
    </li>
    {#each streets as street, number (number)}
      {const before = $derived(streets[number - 1] ?? { own: [], board: [] })}
      <li>
        <p>
          <b>{maybe(`street-${street.name}`) ?? street.name}.</b>
          {street.steps.map((step) => sentence(step, number)).join(" ")}
        </p>
        {#if street.own.length > before.own.length || street.board.length > before.board.length}
          <div class="abreast">
            {#if street.own.length > before.own.length}
              <Hand cards={street.own} dim={(_, place) => place < before.own.length} />
            {/if}
            {#if street.board.length > before.board.length}
              <Hand cards={street.board} dim={(_, place) => place < before.board.length} />
            {/if}
          </div>
        {/if}
      </li>
    {/each}
    <li><p><b>{text("street-showdown")}.</b> {text("step-showdown")}</p></li>
  </Steps>
</Section>

<Prose key="limit-of-{limit}" args={{ least: stud ? "small-bet" : "big-blind", cap }} />
{#if stud}
  <Prose key="stud-order" args={{ low: lowStud ? "yes" : "no" }}>
    {#if facts.runs_out}<p>{text("stud-runs-out")}</p>{/if}
  </Prose>
{/if}
{#if has("draw")}<Prose key="drawing" />{/if}
{#if has("throw")}<Prose key="throwing" />{/if}
