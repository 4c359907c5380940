<!-- Chips on the move: from a stack to its bet, from the bets to the pot, from the pot to its winners. -->
<script lang="ts">
  import { fly } from "svelte/transition";
  import { t } from "../../lib/i18n.svelte";
  import { ms } from "../../lib/motion";
  import { percent } from "../../lib/text";
  import Chips from "../../ui/cards/Chips.svelte";
  import { useScene, type Occupant } from "../scene";
  import { isBigPot } from "./bigPot";
  import ChipStream from "./ChipStream.svelte";
  import type { Point, Spot } from "./layout";

  interface Props {
    seated: Map<number, Occupant>;
    spots: Map<number, Spot>;
    middle: Point;
    /** All-in odds take the place of the bets, which are in the pot by then. */
    shareOf?: (seat: number) => number | undefined;
  }
  const { seated, spots, middle, shareOf }: Props = $props();
  const scene = useScene();

  const pot = $derived({ x: middle.x, y: middle.y - 36 });
  const whole = $derived(scene.frame?.view);
  const path = (from: Point, to: Point, length: number) => ({
    x: from.x - to.x,
    y: from.y - to.y,
    duration: ms(length),
    opacity: 0.3,
  });
</script>

{#each spots as [chair, spot] (chair)}
  {const name = $derived(seated.get(chair)?.name ?? "")}
  {const view = $derived(seated.get(chair)?.view)}
  {const share = $derived(shareOf?.(seated.get(chair)?.seat ?? -1))}
  <div class="place" style:left="{spot.bet.x}px" style:top="{spot.bet.y}px">
    {#if whole && view?.bet}
      <div in:fly={path(spot, spot.bet, 260)} out:fly={path(pot, spot.bet, 380)}>
        <span class="unseen">{t("bet-of", { name })}</span><Chips amount={view.bet} view={whole} tight />
      </div>
    {/if}
    {#if share !== undefined}<div class="share tag" title={t("share-of-pot")}>{percent(share)}</div>{/if}
    {#key view?.won}
      {#if whole && view?.won}
        <div
          class={{ good: view.won > view.paid }}
          aria-hidden="true"
          in:fly|global={path(pot, spot.bet, 650)}
        >
          <Chips amount={view.won} view={whole} tight />
        </div>
      {/if}
    {/key}
  </div>
  {#key view?.won}
    {#if whole && view?.won && scene.frame?.seconds}
      <ChipStream from={pot} to={spot} count={isBigPot(whole) ? 20 : 5} />
    {/if}
  {/key}
{/each}

<style>
  .place,
  .place div {
    position: absolute;
    pointer-events: none;
  }
  .place div {
    display: flex;
    width: max-content;
    font-size: var(--type-small);
    translate: -50% -50%;
  }
  .place .share {
    padding: 0 var(--space-3);
    border-radius: var(--radius-small);
    background: var(--text);
    color: var(--night);
    font-size: var(--type-note);
    font-weight: 800;
  }
</style>
