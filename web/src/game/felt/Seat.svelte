<script lang="ts">
  import { fly } from "svelte/transition";
  import { t } from "../../lib/i18n.svelte";
  import { ms } from "../../lib/motion";
  import { seatLabel } from "../handNames";
  import NamePlate from "../NamePlate.svelte";
  import { useScene, type Occupant } from "../scene";
  import SpeechBubble from "../SpeechBubble.svelte";
  import type { Layout, Spot } from "./layout";
  import SeatCards from "./SeatCards.svelte";

  interface Props {
    who: Occupant;
    spot: Spot;
    layout: Layout;
    winning: string[];
    /** Whether it is the seat at the bottom. */
    own: boolean;
    hasButton: boolean;
  }
  const { who, spot, layout, winning, own, hasButton }: Props = $props();
  const scene = useScene();
  /** The longest name of a hand that fits under a plate. */
  const LETTERS = { own: 34, other: 19, onPlate: 17 };

  const { view, seat } = $derived(who);
  const mine = $derived(seat !== undefined && seat === scene.frame?.view.seat);
  const deck = $derived({ x: layout.middle.x - spot.x, y: layout.middle.y - spot.y + 30 });
  const holdsCards = $derived(view && (mine || !view.out || view.shown.length > 0));
  // Seven cards face up must each show their whole index, or a joker reads as a jack.
  const open = $derived(view ? [...view.down, ...view.up].filter((card) => card !== "??").length : 0);
  const widest = $derived(112 / (1 + 0.58 * Math.max(0, open - 1)));
  const folded = $derived(view?.out && view.last !== "muck");
  const zoom = $derived(Math.max(1, 1 / layout.scale));
  const named = $derived(
    scene.frame && seat !== undefined && !folded
      ? seatLabel(
          scene.frame,
          seat,
          (own ? LETTERS.own : layout.roomy ? LETTERS.other : LETTERS.onPlate) / (own ? 1 : zoom),
        )
      : "",
  );
  const edge = $derived(spot.x < 80 ? "start" : spot.x > layout.width - 80 ? "end" : "center");
</script>

<section
  class={{ own, mine, won: view && view.won > view.paid }}
  aria-label={who.name}
  style:--card="{mine ? layout.ownCard : Math.min(layout.card, own ? Infinity : widest)}px"
  style:--width="{own ? layout.ownWidth : 112}px"
>
  {#if view && holdsCards}
    <div class="cards" out:fly={{ x: deck.x / 2, y: deck.y / 2, duration: ms(300) }}>
      {#key scene.hand?.number}<SeatCards {view} {mine} {deck} {winning} />{/key}
    </div>
  {/if}
  <NamePlate {who} handName={own || layout.roomy ? "" : named} />
  <div class={["speech", { beside: own }]}><SpeechBubble {who} align={edge} above={!own} /></div>
  {#if hasButton}<span class="unseen">{t("the-button")}</span>{/if}
  {#if view?.drew.length && !view.out && !view.shown.length && !mine}
    <span class="drew tag" title={t("cards-drawn")}>
      <span class="unseen">{t("cards-drawn")}</span>{view.drew.join(" · ")}
    </span>
  {/if}
  {#if named && (own || layout.roomy)}
    <p class="made" style:justify-content={edge}><span class="tag">{named}</span></p>
  {/if}
</section>

<style>
  section {
    position: absolute;
    top: -18px;
    left: -56px;
    width: 112px;
    border-radius: var(--radius-small);
  }
  .speech {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  /* One's own cards stay in sight. */
  .beside {
    top: 12px;
  }
  .cards,
  .made {
    position: absolute;
    left: calc(56px - var(--width) / 2);
    width: var(--width);
  }
  .cards {
    bottom: calc(100% - var(--card) * 0.23);
  }
  .mine .cards {
    bottom: calc(100% - var(--card) * 0.1);
  }
  .drew {
    position: absolute;
    top: -24px;
    left: 50%;
    padding: 0 var(--space-3);
    border-radius: var(--radius-small);
    background: var(--veil);
    color: var(--focus);
    font-size: var(--type-small);
    font-weight: 700;
    white-space: nowrap;
    translate: -50%;
  }
  .made {
    top: calc(100% + 3px);
    display: flex;
    white-space: nowrap;
    font-size: var(--type-tiny);
    line-height: 14px;
  }
  .own .made {
    font-size: var(--type-note);
    line-height: 17px;
  }
  .made span {
    flex: none;
    padding: 0 var(--space-3);
    border-radius: var(--radius-small);
    background: var(--veil);
  }
</style>
