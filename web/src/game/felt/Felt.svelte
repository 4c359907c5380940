<!-- The table of every game that is not played in rows. It draws what the view holds, and knows no game. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import DealerButton from "../../ui/cards/DealerButton.svelte";
  import { useScene, type Occupant } from "../scene";
  import Bets from "./Bets.svelte";
  import FoldedCards from "./FoldedCards.svelte";
  import { layOut } from "./layout";
  import PotAndBoard from "./PotAndBoard.svelte";
  import Seat from "./Seat.svelte";

  interface Props {
    /** By chair. */
    seated: Map<number, Occupant>;
    /** The chair that is shown at the bottom. */
    bottom: number;
    /** Chairs that are shown even if nobody is in them, each by `emptyChair`. */
    openChairs?: number[];
    emptyChair?: Snippet<[chair: number]>;
    /** A seat's share of the pot in an all-in. */
    shareOf?: (seat: number) => number | undefined;
    /** Buttons for the felt's corner. */
    children?: Snippet;
  }
  const { seated, bottom, openChairs = [], emptyChair, shareOf, children }: Props = $props();
  const scene = useScene();
  let width = $state(0);
  let height = $state(0);

  const chairs = $derived.by(() => {
    const place = (chair: number): number => (chair < bottom ? chair + 100 : chair);
    return [...new Set([...seated.keys(), ...openChairs])].sort((one, other) => place(one) - place(other));
  });
  const layout = $derived(layOut(width, height, chairs.length));
  const spots = $derived(new Map(chairs.map((chair, place) => [chair, layout.spots[place]])));

  // A button on an empty chair is shown with the player who acts last, and so stands for it.
  const button = $derived(
    scene.hand?.button == null ? undefined : spots.get(scene.hand.chairs.at(-1) ?? -1)?.button,
  );
  const winning = $derived.by(() => {
    const awards = scene.frame?.view?.awards ?? [];
    const shown = scene.settled ? awards : awards.slice(-1);
    return shown.flatMap((award) => award.shares.flatMap((share) => share.made?.cards ?? []));
  });
</script>

<div class="area" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width && height}
    <div
      class="stage dark"
      style:width="{layout.width}px"
      style:height="{layout.height}px"
      style:scale={layout.scale}
      style:--scale={layout.scale}
    >
      <div
        class={["felt", { upright: layout.upright, tense: scene.frame?.all_in }]}
        style:--end="{Math.min(...layout.spots.map(({ x }) => x), 110)}px"
      ></div>
      <PotAndBoard {layout} {winning} />
      {#each spots as [chair, spot] (chair)}
        {const who = $derived(seated.get(chair))}
        <div class="spot" style:translate="{spot.x}px {spot.y}px">
          {#if who}
            <Seat
              {who}
              {spot}
              {layout}
              {winning}
              own={spot === layout.spots[0]}
              hasButton={spot.button === button}
            />
          {:else}
            {@render emptyChair?.(chair)}
          {/if}
        </div>
      {/each}
      {#if button}
        <div class="spot" aria-hidden="true" style:translate="{button.x}px {button.y}px">
          <div class="marker"><DealerButton /></div>
        </div>
      {/if}
      <Bets {shareOf} {seated} {spots} middle={layout.middle} />
    </div>
  {/if}
  <div class={["row corner", { stacked: !layout.upright }]}><FoldedCards />{@render children?.()}</div>
</div>

<style>
  .area {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }

  .stage {
    /* However far the table is scaled down, no type on it is under 11 pixels. */
    --type-tiny: max(11px, 11px / var(--scale));
    --type-small: max(12px, var(--type-tiny));
    --type-note: max(13px, var(--type-tiny));
    --type-label: max(14px, var(--type-tiny));
    --least-for-a-face: calc(43px / var(--scale));
    position: absolute;
    font-size: var(--type-note);
    transform-origin: 0 0;
    user-select: none;
  }
  .felt {
    position: absolute;
    inset: 52px calc(var(--end) - 14px) 44px;
    border-radius: 999px;
    background: radial-gradient(ellipse, var(--cloth));
    box-shadow: var(--rail);
  }
  .felt::before {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: radial-gradient(ellipse, transparent 25%, var(--backdrop) 80%);
    box-shadow: 0 0 0 3px var(--gold);
    opacity: 0;
    transition: opacity 0.6s;
  }
  .tense::before {
    opacity: 1;
  }
  .felt::after {
    content: "";
    position: absolute;
    inset: 26px;
    border: 1px solid var(--hairline);
    border-radius: inherit;
  }
  .upright {
    inset: 44px max(22px, 50% - 225px) 44px;
    border-radius: 150px;
  }
  .spot {
    position: absolute;
    top: 0;
    left: 0;
    transition: translate 0.4s;
  }
  .corner {
    position: absolute;
    inset: auto 0 0;
    justify-content: end;
    gap: 0;
    pointer-events: none;
  }
  .stacked {
    flex-direction: column;
    align-items: end;
  }
  .corner > :global(*) {
    pointer-events: auto;
  }
  .corner > :global(.icon-button) {
    width: 36px;
    height: 30px;
  }
  .marker {
    position: absolute;
    display: grid;
    place-items: center;
    translate: -50% -50%;
    font-size: var(--type-small);
  }
</style>
