<!-- The pot and the shared cards. -->
<script lang="ts">
  import { GAMES } from "../../lib/catalogue";
  import { maybe, t } from "../../lib/i18n.svelte";
  import { tableAmount } from "../../lib/text";
  import Card from "../../ui/cards/Card.svelte";
  import Chips from "../../ui/cards/Chips.svelte";
  import { dealIn } from "../dealTransition";
  import { useScene } from "../scene";
  import { isBigPot } from "./bigPot";
  import type { Layout } from "./layout";

  const { layout, winning }: { layout: Layout; winning: string[] } = $props();
  const scene = useScene();
  const MOST_LISTED = 3;
  const view = $derived(scene.frame?.view);

  const places = $derived(Math.max(GAMES.get(view?.game ?? "")?.board ?? 0, view?.boards[0].length ?? 0));
  const sidePots = $derived(view && view.pots.length > 1 && !view.awards.length ? view.pots : []);
  const allIn = $derived(Boolean(scene.frame?.all_in));
  const listed = $derived(sidePots.map((pot) => tableAmount(pot.amount, view)).join(" | "));
</script>

<div class="middle" style:left="{layout.middle.x}px" style:top="{layout.middle.y}px">
  {#if view}
    <p class={["pot", { paid: !view.pot, big: isBigPot(view) }]}>
      {t("pot")}
      <Chips amount={view.pot} {view} />
      {#if sidePots.length}
        <span class="sides" title="{t('side-pots')}: {listed}">
          {sidePots.length > MOST_LISTED ? t("pots", { count: sidePots.length }) : listed}
        </span>
      {/if}
    </p>
    {#each places ? view.boards : [] as board, run (run)}
      {const rabbit = $derived(view.rabbit.flatMap((street) => (street.run === run ? street.cards : [])))}
      <div
        class="board"
        role="group"
        aria-label={t("board")}
        style:--card="{view.boards.length > 1 ? layout.twoBoardsCard : layout.boardCard}px"
      >
        {#each { length: places }, place}
          {const card = $derived([...board, ...rabbit][place])}
          {#if rabbit.length && place === board.length}<span class="unseen">{t("rabbit-cards")}</span>{/if}
          <div class={["place", { rabbit: card && place >= board.length }]}>
            {#key card}
              {#if card}
                <div in:dealIn|global={{ frame: scene.frame, place: place < 3 ? place : 0 }}>
                  <Card {card} dim={winning.length > 0 && !winning.includes(card)} />
                </div>
              {/if}
            {/key}
          </div>
        {/each}
      </div>
    {:else}
      <p class="street">{view.result ? "" : maybe(`street-${view.street}`)}</p>
    {/each}
  {/if}
  <p
    class={[
      "lettering",
      { large: !view, above: !layout.upright, narrow: layout.upright && !layout.roomy, shout: allIn },
    ]}
    aria-hidden="true"
    data-text={allIn ? t("all-in") : scene.tableName || (view ? "" : t("brand"))}
  ></p>
</div>

<style>
  .middle {
    position: absolute;
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    width: 340px;
    translate: -50% -50%;
  }
  .pot {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    max-width: 100%;
    height: 22px;
    font-size: var(--type-label);
    white-space: nowrap;
  }
  .paid {
    visibility: hidden;
  }
  .sides {
    color: var(--on-cloth);
    font-size: var(--type-tiny);
  }
  .board {
    display: flex;
    gap: var(--space-2);
  }
  .place {
    width: var(--card);
    aspect-ratio: 5 / 7;
    border-radius: var(--card-corner);
    background: var(--hollow);
    box-shadow: inset 0 0 0 1px var(--hairline);
  }
  .street {
    height: 18px;
    color: var(--on-cloth);
  }
  .big :global(.chips) {
    box-shadow:
      0 0 0 1px var(--gold),
      0 0 14px var(--gold);
    color: var(--gold);
    font-size: var(--type-body);
  }
  .rabbit {
    outline: 1.5px dashed var(--on-cloth);
    outline-offset: 1px;
  }
  .rabbit div {
    opacity: 0.65;
  }
  /* Printed on the cloth, so chips may lie on it. */
  .lettering {
    position: absolute;
    top: calc(100% + 4px);
    max-width: 250px;
    overflow: hidden;
    color: var(--watermark);
    font-size: var(--type-label);
    font-weight: 800;
    letter-spacing: 0.04em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lettering::before {
    content: attr(data-text);
  }
  .above {
    top: auto;
    bottom: 100%;
  }
  .narrow {
    max-width: 130px;
  }
  .large {
    position: static;
    max-width: 300px;
    font-size: var(--type-headline);
  }
  .shout {
    color: var(--gold);
    letter-spacing: 0.2em;
    text-transform: uppercase;
    animation: shout 0.5s ease-out;
  }
  @keyframes shout {
    from {
      scale: 3;
      opacity: 0;
    }
  }
</style>
