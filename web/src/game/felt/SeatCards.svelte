<!-- A seat's cards. They overlap as far as they must, and those that are face down give way first. -->
<script lang="ts">
  import { hotkey } from "../../lib/hotkeys";
  import { t } from "../../lib/i18n.svelte";
  import { announce } from "../../lib/screenReader";
  import { cardName } from "../../lib/text";
  import type { SeatView } from "../../protocol";
  import Card from "../../ui/cards/Card.svelte";
  import { byRank } from "../cardOrder";
  import { dealIn } from "../dealTransition";
  import { useScene } from "../scene";
  import type { Point } from "./layout";

  interface Props {
    view: SeatView;
    mine: boolean;
    deck: Point;
    winning: string[];
  }
  const { view, mine, deck, winning }: Props = $props();
  const scene = useScene();

  const selection = $derived(mine ? scene.selection : undefined);
  const picked = $derived(selection?.selected ?? []);
  const hidden = $derived(view.down.filter((card) => card === "??").length);
  const cards = $derived.by(() => {
    const down = view.up.length ? view.down : [...view.down].sort(byRank);
    return [...down, ...view.up].map((card, place, all) => ({
      card,
      up: place >= down.length,
      // Unknown cards and jokers repeat.
      key: card + all.slice(0, place).filter((other) => other === card).length,
    }));
  });

  function toggle(card: string, { currentTarget }: MouseEvent): void {
    selection?.toggle(card);
    // A button that has the focus says so itself.
    if (currentTarget === document.activeElement) return;
    announce(t(picked.includes(card) ? "card-chosen" : "card-kept", { card: cardName(card) }));
  }
</script>

<div class={["fan", { mine, stud: view.up.length }]}>
  {#if hidden}<span class="unseen">{t("cards-face-down", { count: hidden })}</span>{/if}
  {#each cards as { card, up, key }, place (key)}
    {const shown = $derived(up || view.shown.includes(card))}
    {const dim = $derived(
      (view.out && !view.shown.includes(card)) || (winning.length > 0 && !winning.includes(card)),
    )}
    {#if up && !cards[place - 1]?.up}<span class="unseen">{t("face-up")}</span>{/if}
    <div
      aria-hidden={card === "??"}
      class={["slot", { hidden: card === "??", up, picked: picked.includes(card) }]}
      in:dealIn|global={{ frame: scene.frame, from: deck, place }}
    >
      {#if selection?.selectable.includes(card)}
        <button
          aria-pressed={picked.includes(card)}
          data-first={place ? undefined : selection?.prompt}
          onclick={(event) => toggle(card, event)}
          {@attach hotkey(String(place + 1))}
        >
          <Card {card} {dim} marked={picked.includes(card)} />
        </button>
      {:else}
        <Card
          {card}
          {dim}
          secret={mine && !shown && view.up.length > 0}
          marked={mine && shown && !up && !winning.length && scene.settled}
        />
      {/if}
    </div>
  {/each}
</div>

<style>
  .fan {
    display: flex;
    justify-content: center;
  }
  .slot {
    /* Or a dimmed or lifted card would be painted over the next. */
    position: relative;
    flex: 0 1 calc(var(--card) + 2px);
    transition: transform 0.15s;
  }
  .hidden {
    flex-basis: calc(var(--card) * 0.5);
  }
  .stud .hidden {
    flex: 0 2 calc(var(--card) * 0.25);
  }
  .fan .slot:last-child {
    flex: 0 0 var(--card);
  }
  .mine.stud .slot:not(.up) {
    transform: translateY(9px);
  }
  .fan.mine .slot.picked.picked {
    transform: translateY(-14px);
  }
  button {
    display: block;
    width: var(--card);
    border-radius: var(--card-corner);
  }
  button:focus-visible {
    position: relative;
    z-index: 1;
    outline-width: 3px;
  }
</style>
