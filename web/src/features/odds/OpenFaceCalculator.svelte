<!-- The best ways to set an open-face turn, or a whole Fantasyland. -->
<script lang="ts">
  import { DebouncedRequest } from "../../lib/debouncedRequest.svelte";
  import { t } from "./text";
  import { parseDecimal } from "../../lib/numbers";
  import type { GameInfo, Placement, Solution } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import NumberField from "../../ui/NumberField.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import CalculatorLayout from "./CalculatorLayout.svelte";
  import { nextWithRoom, type Group } from "./cardGroups";
  import CardSlots from "./CardSlots.svelte";
  import PlacementList from "./PlacementList.svelte";
  import { atMost, orElse, readAddress, readGroup, writeAddress } from "./queryString";

  const { game }: { game: GameInfo } = $props();

  const [FIRST_TURN, LARGEST_FANTASYLAND, MOST_FOR_A_STAY] = [5, 17, 1000];
  const text = ({ cards }: Group): string => cards.join("");

  const address = readAddress();
  let whole = $state(address.get("mode") === "fantasyland");
  const turn = $state(readGroup(FIRST_TURN, address.get("turn")));
  const fantasyland = $state(readGroup(LARGEST_FANTASYLAND, address.get("cards")));
  // svelte-ignore state_referenced_locally
  const boards = $state(
    atMost(game.most, [address.get("rows") ?? "", ...address.getAll("other")]).map(readRows),
  );
  const dead = $state(readGroup(20, address.get("dead")));
  let stayValue = $state(readStay(address.get("stay") ?? "0"));
  let stayFault = $state("");
  let chosen = $state(turn);

  const hand = $derived(whole ? fantasyland : turn);
  const groups = $derived(whole ? [hand] : [hand, ...boards.flat(), dead]);
  const active = $derived(nextWithRoom(groups, chosen));
  const enough = $derived(whole ? game.rows.reduce((sum, { size }) => sum + size, 0) : 1);
  const wrong = $derived(whole && stayFault ? `${t("stay-value")}. ${stayFault}` : "");

  const calculation = new DebouncedRequest<Placement[] | Solution>(() => {
    const asked = { game: game.id, cards: text(hand) };
    if (hand.cards.length < enough || wrong) return undefined;
    if (whole) return ["open-face/fantasyland", { ...asked, stay_value: stayValue }];
    const [rows, ...others] = boards.map((board) => board.map(text));
    return ["open-face/turn", { ...asked, rows, others, dead: text(dead) }];
  });
  $effect(() => {
    const [rows, ...other] = boards.map((board) => (board.some(text) ? board.map(text).join("/") : ""));
    return writeAddress({
      mode: whole ? "fantasyland" : "",
      cards: text(fantasyland),
      stay: stayValue && !wrong ? String(stayValue) : "",
      turn: text(turn),
      rows,
      other,
      dead: text(dead),
    });
  });

  function readRows(layout = ""): Group[] {
    const rows = atMost(game.rows.length, layout.split("/"));
    return game.rows.map(({ size }, at) => readGroup(size, rows[at]));
  }

  function readStay(typed: string): number {
    const points = parseDecimal(typed) ?? -1;
    return orElse(points >= 0 && points <= MOST_FOR_A_STAY ? points : undefined, 0);
  }

  function pick(card: string): void {
    if (active) (chosen = active).cards.push(card);
  }
</script>

{#snippet slots(one: Group, label: string, size: number = one.size)}
  <CardSlots {label} bind:cards={one.cards} {size} active={active === one} onactive={() => (chosen = one)} />
{/snippet}

<CalculatorLayout
  {game}
  {groups}
  onpick={pick}
  {calculation}
  {wrong}
  note={t(whole ? "fantasyland-help" : "turn-help")}
>
  <RadioGroup
    label={t("calculator")}
    hideLabel
    options={[false, true]}
    text={(all) => t(all ? "fantasyland" : "a-turn")}
    bind:value={whole}
  />
  <div class="groups">
    <div>
      <p class="quiet">{t("tray")}</p>
      {@render slots(hand, t("tray"))}
    </div>
    {#if whole}
      <NumberField
        label={t("stay-value")}
        least={0}
        most={MOST_FOR_A_STAY}
        decimals
        bind:value={stayValue}
        bind:fault={stayFault}
      />
    {:else}
      <div>
        <p class="quiet">{t("dead-cards")}</p>
        {@render slots(dead, t("dead-cards"), Math.min(dead.size, dead.cards.length + 1))}
      </div>
      {#each boards as rows, at (rows)}
        {const owner = $derived(at ? t("opponent-number", { number: at }) : t("my-rows"))}
        <div>
          <p class="row quiet owner">
            <span class="grow">{owner}</span>
            {#if at}
              <button
                class="icon-button"
                aria-label={t("remove-opponent", { number: at })}
                onclick={() => boards.splice(at, 1)}
              >
                <Icon name="close" />
              </button>
            {/if}
          </p>
          {#each rows as row, place (row)}{@render slots(
              row,
              `${owner}: ${t(`row-${game.rows[place].name}`)}`,
            )}{/each}
        </div>
      {/each}
      {#if boards.length < game.most}
        <button class="button small" onclick={() => boards.push(readRows())}>
          <Icon name="plus" />{t("add-opponent")}
        </button>
      {/if}
    {/if}
  </div>
  {#snippet answer()}<PlacementList placements={[calculation.answer?.value ?? []].flat()} />{/snippet}
</CalculatorLayout>

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-5);
    align-items: end;
  }
  .groups div {
    display: grid;
    gap: var(--space-1);
  }
  .owner,
  .icon-button {
    height: 28px;
  }
  .icon-button {
    width: 32px;
  }
</style>
