<!-- The best ways to set an open-face turn, or a whole Fantasyland. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import type { GameInfo, Placement, Solution } from "../protocol";
  import Choice from "../ui/Choice.svelte";
  import Icon from "../ui/Icon.svelte";
  import NumberField from "../ui/NumberField.svelte";
  import Calculator from "./Calculator.svelte";
  import { Counting } from "./counting.svelte";
  import { group, type Group } from "./groups";
  import Slots from "./Slots.svelte";
  import Ways from "./Ways.svelte";

  const { game }: { game: GameInfo } = $props();

  const [FIRST_TURN, LARGEST_FANTASYLAND] = [5, 17];
  const emptyRows = (): Group[] => game.rows.map(({ size }) => group(size));
  const texts = (rows: Group[]): string[] => rows.map(({ cards }) => cards.join(""));

  let whole = $state(false);
  let stayValue = $state(0);
  const boards = $state([emptyRows()]);
  const hand = $state(group(FIRST_TURN));
  const dead = $state(group(20));
  let active = $state(hand);

  const groups = $derived(whole ? [hand] : [hand, ...boards.flat(), dead]);
  const enough = $derived(whole ? game.rows.reduce((sum, { size }) => sum + size, 0) : 1);

  const counting = new Counting<Placement[] | Solution>(() => {
    const asked = { game: game.id, cards: hand.cards.join("") };
    if (hand.cards.length < enough) return undefined;
    if (whole) return ["open-face/fantasyland", { ...asked, stay_value: stayValue }];
    return [
      "open-face/turn",
      { ...asked, rows: texts(boards[0]), others: boards.slice(1).map(texts), dead: dead.cards.join("") },
    ];
  });

  function choose(wanted: boolean): void {
    whole = wanted;
    Object.assign(hand, group(whole ? LARGEST_FANTASYLAND : FIRST_TURN));
    active = hand;
  }
</script>

{#snippet slots(one: Group, label: string, size: number = one.size)}
  <Slots {label} bind:cards={one.cards} {size} active={active === one} onactive={() => (active = one)} />
{/snippet}

<Calculator {game} {groups} bind:active {counting} note={t(whole ? "fantasyland-help" : "turn-help")}>
  <Choice
    label={t("calculator")}
    hideLabel
    options={[false, true]}
    text={(all) => t(all ? "fantasyland" : "a-turn")}
    bind:value={() => whole, choose}
  />
  <div class="groups">
    <div>
      <p class="quiet">{t("tray")}</p>
      {@render slots(hand, t("tray"))}
    </div>
    {#if whole}
      <NumberField label={t("stay-value")} least={0} most={1000} bind:value={stayValue} />
    {:else}
      <div>
        <p class="quiet">{t("dead-cards")}</p>
        {@render slots(dead, t("dead-cards"), Math.min(dead.size, dead.cards.length + 1))}
      </div>
      {#each boards as rows, at (rows)}
        {const owner = $derived(at ? t("opponent-number", { number: at }) : t("my-rows"))}
        <div>
          <p class="quiet">{owner}</p>
          {#each rows as row, place (row)}{@render slots(
              row,
              `${owner}: ${t(`row-${game.rows[place].name}`)}`,
            )}{/each}
        </div>
      {/each}
      {#if boards.length < game.most}
        <button class="button small" onclick={() => boards.push(emptyRows())}>
          <Icon name="plus" />{t("add-opponent")}
        </button>
      {/if}
    {/if}
  </div>
  {#snippet answer()}<Ways ways={[counting.answer?.value ?? []].flat()} />{/snippet}
</Calculator>

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: end;
  }
  .groups div {
    display: grid;
    gap: 2px;
  }
</style>
