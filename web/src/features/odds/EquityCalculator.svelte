<!-- Each hand's share of the pot, in a game that has one. -->
<script lang="ts">
  import { DebouncedRequest } from "../../lib/debouncedRequest.svelte";
  import { percent } from "../../lib/text";
  import type { Odds, GameInfo, OddsQuestion } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import CalculatorLayout from "./CalculatorLayout.svelte";
  import { group, hasRange, nextWithRoom, type Group } from "./cardGroups";
  import CardSlots from "./CardSlots.svelte";
  import { asPicked, atMost, orElse, readAddress, readGroup, writeAddress } from "./queryString";
  import RangeEditor from "./RangeEditor.svelte";
  import { t } from "./text";

  const { game }: { game: GameInfo } = $props();

  // svelte-ignore state_referenced_locally
  const { cards, board: shared, most, draws: mostDraws, halves } = game;
  const takesRanges = cards === 2 && shared > 0;
  const drawCounts = Array.from({ length: Math.max(1, mostDraws) }, (_, less) => less + 1);

  const address = readAddress();
  const [first, second, ...more] = atMost(most, address.getAll("hand"));
  const hands = $state([first, second, ...more].map((text) => readHand(text)));
  const board = $state(readGroup(shared, address.get("board")));
  const dead = $state(readGroup(20, address.get("dead")));
  let draws = $state(
    orElse(
      drawCounts.find((count) => count === Number(address.get("draws") ?? 1)),
      1,
    ),
  );
  let chosen = $state(hands[0]);
  /** The hand whose range is on the grid, in place of the deck. */
  let onGrid = $state<Group>();

  const groups = $derived([...hands, board, dead]);
  const edited = $derived(hands.find((hand) => hand === onGrid));
  const active = $derived(edited ? undefined : nextWithRoom(groups, chosen));
  const question: OddsQuestion = $derived({
    game: game.id,
    second_board: null,
    hands: hands.map((hand) => hand.cards.join("") || hand.typed.trim()),
    board: board.cards.join(""),
    dead: dead.cards.join(""),
    draws,
  });
  const calculation = new DebouncedRequest<Odds>(() =>
    question.hands.some(Boolean) ? ["odds", question] : undefined,
  );
  $effect(() =>
    writeAddress({
      hand: hands.length > 2 || question.hands.some(Boolean) ? question.hands : [],
      board: question.board,
      dead: question.dead,
      draws: draws > 1 ? String(draws) : "",
    }),
  );

  const odds = $derived(calculation.answer?.value);
  const note = $derived(
    odds
      ? t(odds.exact ? "odds-exact" : "odds-sampled", {
          count: odds.deals,
          error: percent(2 * Math.max(...odds.error), 2),
        })
      : t(edited ? "grid-help" : mostDraws ? "odds-help-draw" : "odds-help"),
  );

  function readHand(text = ""): Group {
    return takesRanges ? (asPicked(cards, text) ?? { ...group(cards), typed: text }) : readGroup(cards, text);
  }

  function choose(group: Group): void {
    [chosen, onGrid] = [group, undefined];
  }

  function closeGrid(): void {
    document.querySelector<HTMLElement>(".grid-button[aria-pressed=true]")?.focus();
    onGrid = undefined;
  }

  function pick(card: string): void {
    if (active) (chosen = active).cards.push(card);
  }

  function details(odds: Odds, at: number): string {
    const figures =
      halves.length > 1 ? { scoop: odds.scoop, [halves[1]]: odds.low } : { win: odds.win, tie: odds.tie };
    return Object.entries(figures)
      .map(([name, shares]) => `${t(`odds-${name}`)} ${percent(shares[at], 1)}`)
      .join(" · ");
  }
</script>

{#snippet grid()}
  {#if edited}
    {#key edited}
      <RangeEditor {game} number={hands.indexOf(edited) + 1} bind:typed={edited.typed} onclose={closeGrid} />
    {/key}
  {/if}
{/snippet}

<CalculatorLayout {game} {groups} onpick={pick} {calculation} {note} picker={edited && grid}>
  <ol class="stack">
    {#each hands as hand, at (hand)}
      {const label = $derived(t("hand-number", { number: at + 1 }))}
      <li style:--share={odds?.shares[at] ?? 0}>
        <div class="row">
          {#if !hasRange(hand)}<CardSlots
              {label}
              bind:cards={hand.cards}
              size={hand.size}
              active={active === hand}
              onactive={() => choose(hand)}
            />{/if}
          {#if takesRanges && !hand.cards.length}
            <input
              class="grow"
              aria-label="{label}: {t('range')}"
              placeholder={t("range-example")}
              autocapitalize="off"
              autocomplete="off"
              spellcheck="false"
              maxlength="30000"
              bind:value={hand.typed}
            />
            <button
              class="button small fixed grid-button"
              aria-label="{label}: {t('grid')}"
              title={t("grid")}
              aria-pressed={edited === hand}
              onclick={() => (onGrid = edited === hand ? undefined : hand)}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M4 4h16v16H4ZM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16" />
              </svg>
            </button>
          {/if}
          <b class="share fixed" aria-live="polite">{odds ? percent(odds.shares[at], 1) : ""}</b>
        </div>
        <div class="row">
          <p class="quiet grow">{odds ? details(odds, at) : label}</p>
          {#if hands.length > 2}
            <button class="icon-button" aria-label={t("remove-hand")} onclick={() => hands.splice(at, 1)}>
              <Icon name="close" />
            </button>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
  <div class="row wrap others">
    {#if shared}
      <div>
        <p class="quiet">{t("board")}</p>
        <CardSlots
          label={t("board")}
          bind:cards={board.cards}
          size={shared}
          active={active === board}
          onactive={() => choose(board)}
        />
      </div>
    {/if}
    <div>
      <p class="quiet">{t("dead-cards")}</p>
      <CardSlots
        label={t("dead-cards")}
        bind:cards={dead.cards}
        size={Math.min(dead.size, dead.cards.length + 1)}
        active={active === dead}
        onactive={() => choose(dead)}
      />
    </div>
    {#if hands.length < most}
      <button class="button small" onclick={() => choose(hands[hands.push(group(cards)) - 1])}>
        <Icon name="plus" />{t("add-hand")}
      </button>
    {/if}
  </div>
  {#if mostDraws > 1}
    <RadioGroup label={t("draws-left")} options={drawCounts} text={String} bind:value={draws} />
  {/if}
</CalculatorLayout>

<style>
  ol {
    gap: var(--space-3);
  }
  li {
    padding: var(--space-4) var(--space-4) var(--space-3);
    border-radius: var(--radius);
    background: linear-gradient(90deg, var(--good) calc(100% * var(--share)), var(--raised) 0) bottom / 100%
      4px no-repeat var(--panel);
  }
  li .row {
    gap: var(--space-3);
  }
  li :global([role="group"]:has(+ input)) {
    flex: none;
  }
  li input {
    height: 42px;
    padding-inline: var(--space-4);
  }
  .grid-button {
    width: 40px;
    height: 42px;
    padding: 0;
  }
  .grid-button svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  li p {
    margin-top: var(--space-1);
  }
  .share {
    min-width: 3.5em;
    margin-left: auto;
    text-align: right;
    color: var(--good);
    font-size: var(--type-title);
  }
  .icon-button {
    width: 28px;
    height: 26px;
  }
  .others {
    align-items: end;
    gap: var(--space-4) var(--space-6);
  }
  .others > button {
    margin-left: auto;
  }
</style>
