<!-- Each hand's share of the pot, in a game that has one. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { percent } from "../lib/words";
  import type { Equity, GameInfo, OddsQuestion } from "../protocol";
  import Choice from "../ui/Choice.svelte";
  import Icon from "../ui/Icon.svelte";
  import Calculator from "./Calculator.svelte";
  import { Counting } from "./counting.svelte";
  import { group } from "./groups";
  import Slots from "./Slots.svelte";

  const { game }: { game: GameInfo } = $props();

  // svelte-ignore state_referenced_locally
  const { cards, board: shared, most, draws: mostDraws, halves } = game;
  const hands = $state([group(cards), group(cards)]);
  const board = $state(group(shared));
  const dead = $state(group(20));
  let active = $state(hands[0]);
  let draws = $state(1);

  const groups = $derived([...hands, board, dead]);
  const counting = new Counting<Equity>(() => {
    const question: OddsQuestion = {
      game: game.id,
      hands: hands.map((hand) => hand.cards.join("") || hand.typed),
      board: board.cards.join(""),
      dead: dead.cards.join(""),
      draws,
    };
    return question.hands.some(Boolean) ? ["odds", question] : undefined;
  });
  const odds = $derived(counting.answer?.value);
  const note = $derived(
    odds
      ? t(odds.exact ? "odds-exact" : "odds-sampled", {
          count: odds.deals,
          error: percent(2 * Math.max(...odds.error), 2),
        })
      : t(mostDraws ? "odds-help-draw" : "odds-help"),
  );

  function details(odds: Equity, at: number): string {
    const figures =
      halves.length > 1 ? { scoop: odds.scoop, [halves[1]]: odds.low } : { win: odds.win, tie: odds.tie };
    return Object.entries(figures)
      .map(([name, shares]) => `${t(`odds-${name}`)} ${percent(shares[at], 1)}`)
      .join(" · ");
  }
</script>

<Calculator {game} {groups} bind:active {counting} {note}>
  <ol class="stack">
    {#each hands as hand, at (hand)}
      {const label = $derived(t("hand-number", { number: at + 1 }))}
      <li style:--share={odds?.shares[at] ?? 0}>
        <div class="row">
          <Slots
            {label}
            bind:cards={hand.cards}
            size={hand.size}
            active={active === hand}
            onactive={() => (active = hand)}
          />
          {#if cards === 2 && shared && !hand.cards.length}
            <input
              class="grow"
              aria-label="{label}: {t('range')}"
              placeholder={t("range-example")}
              autocapitalize="off"
              bind:value={hand.typed}
            />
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
        <Slots
          label={t("board")}
          bind:cards={board.cards}
          size={shared}
          active={active === board}
          onactive={() => (active = board)}
        />
      </div>
    {/if}
    <div>
      <p class="quiet">{t("dead-cards")}</p>
      <Slots
        label={t("dead-cards")}
        bind:cards={dead.cards}
        size={Math.min(dead.size, dead.cards.length + 1)}
        active={active === dead}
        onactive={() => (active = dead)}
      />
    </div>
    {#if hands.length < most}
      <button class="button small" onclick={() => (active = hands[hands.push(group(cards)) - 1])}>
        <Icon name="plus" />{t("add-hand")}
      </button>
    {/if}
  </div>
  {#if mostDraws > 1}
    <Choice
      label={t("draws-left")}
      options={Array.from({ length: mostDraws }, (_, less) => less + 1)}
      text={String}
      bind:value={draws}
    />
  {/if}
</Calculator>

<style>
  ol {
    gap: 6px;
  }
  li {
    padding: 8px 8px 6px;
    border-radius: var(--radius);
    background: linear-gradient(90deg, var(--good) calc(100% * var(--share)), var(--raised) 0) bottom / 100%
      4px no-repeat var(--panel);
  }
  li .row {
    gap: 6px;
  }
  li :global([role="group"]:has(+ input)) {
    flex: none;
  }
  li input {
    height: 40px;
  }
  li p {
    margin-top: 3px;
  }
  .share {
    margin-left: auto;
    color: var(--good);
    font-size: var(--type-title);
  }
  .icon-button {
    width: 28px;
    height: 26px;
  }
  .others {
    align-items: end;
    gap: 8px 16px;
  }
  .others > button {
    margin-left: auto;
  }
</style>
