<!-- The pot and the shared cards. -->
<script lang="ts">
  import { GAMES } from "../../lib/catalogue";
  import { maybe, t } from "../../lib/i18n.svelte";
  import { shortAmount } from "../../lib/text";
  import Card from "../../ui/cards/Card.svelte";
  import Chips from "../../ui/cards/Chips.svelte";
  import { dealIn } from "../dealTransition";
  import { useScene } from "../scene";
  import type { Layout } from "./layout";

  const { layout, winning }: { layout: Layout; winning: string[] } = $props();
  const scene = useScene();
  const MOST_LISTED = 3;
  const view = $derived(scene.frame?.view);

  const places = $derived(Math.max(GAMES.get(view?.game ?? "")?.board ?? 0, view?.boards[0].length ?? 0));
  // Between crowded side seats, two boards get no more height than one.
  const twoBoardsCard = $derived(layout.boardCard / (layout.upright && !layout.roomy ? 1.9 : 1.55));
  const sidePots = $derived(view && view.pots.length > 1 && !view.awards.length ? view.pots : []);
  const listed = $derived(sidePots.map((pot) => shortAmount(pot.amount)).join(" | "));
</script>

<div class="middle" style:left="{layout.middle.x}px" style:top="{layout.middle.y}px">
  {#if view}
    <p class={["pot", { paid: !view.pot }]}>
      {t("pot")}
      <Chips amount={view.pot} unit={view.unit} />
      {#if sidePots.length}
        <span class="sides" title="{t('side-pots')}: {listed}">
          {sidePots.length > MOST_LISTED ? t("pots", { count: sidePots.length }) : listed}
        </span>
      {/if}
    </p>
    {#each places ? view.boards : [] as board, run (run)}
      <div
        class="board"
        role="group"
        aria-label={t("board")}
        style:--card="{view.boards.length > 1 ? twoBoardsCard : layout.boardCard}px"
      >
        {#each { length: places }, place}
          {const card = $derived(board[place])}
          <div class="place">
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
  {:else}
    <p class="brand" aria-hidden="true" data-brand={t("brand")}></p>
  {/if}
</div>

<style>
  .middle {
    position: absolute;
    display: grid;
    justify-items: center;
    gap: 3px;
    width: 340px;
    translate: -50% -50%;
  }
  .pot {
    display: flex;
    align-items: center;
    gap: 6px;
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
    gap: 4px;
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
  .brand::before {
    content: attr(data-brand);
    color: var(--hairline);
    font-size: var(--type-display);
    font-weight: 800;
  }
</style>
