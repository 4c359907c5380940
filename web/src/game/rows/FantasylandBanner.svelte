<!-- Tells the whole table that somebody has earned a Fantasyland. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { fade } from "svelte/transition";
  import { t } from "../../lib/i18n.svelte";
  import { ms } from "../../lib/motion";
  import { play } from "../../lib/sounds";
  import Card from "../../ui/cards/Card.svelte";
  import { useScene } from "../scene";

  const scene = useScene();
  const SHOWN_MS = 2400;

  let earned = $state.raw<{ name: string; count: number; stays: boolean }[]>([]);

  $effect(() => {
    const { frame } = scene;
    const found = (frame?.seconds ? frame.events : []).flatMap((event) => {
      if (event.kind !== "scored" || event.seat === null || !event.fantasyland) return [];
      const { seat, fantasyland, stays } = event;
      return { name: untrack(() => scene.nameAt(seat)), count: fantasyland, stays };
    });
    if (found.length) earned = found;
  });

  $effect(() => {
    if (!earned.length) return;
    untrack(() => play("fantasyland"));
    const timer = setTimeout(() => (earned = []), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if earned.length}
  {const count = $derived(Math.max(...earned.map((one) => one.count)))}
  <div class="fantasyland-banner" aria-hidden="true" out:fade={{ duration: ms(300) }}>
    <div class="spread">
      {#each { length: count }, place}
        <span style:rotate="{(place - (count - 1) / 2) * 7}deg"><Card card="??" /></span>
      {/each}
    </div>
    <b>{t("fantasyland")}</b>
    {#each earned as { name, count, stays }, place (place)}
      <p>{t(stays ? "stays-in-fantasyland" : "enters-fantasyland", { name, count })}</p>
    {/each}
  </div>
{/if}

<style>
  .fantasyland-banner {
    --card: 42px;
    position: absolute;
    inset: 22% 0 auto;
    z-index: 15;
    display: grid;
    justify-items: center;
    padding: var(--space-5) var(--space-6) var(--space-6);
    border-block: 2px solid var(--gold);
    background: radial-gradient(ellipse at 50% 30%, var(--fantasy-cloth));
    box-shadow: var(--shadow-lifted);
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: open 0.3s ease-out;
  }
  .spread {
    display: grid;
    height: 104px;
  }
  span {
    grid-area: 1 / 1;
    align-self: start;
    transform-origin: 50% 120px;
    animation: spread 0.7s ease-out;
  }
  b {
    color: var(--gold);
    font-size: var(--type-display);
    line-height: 1.2;
    text-shadow: 0 0 18px var(--gold);
  }
  @keyframes open {
    from {
      scale: 1 0;
    }
  }
  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
</style>
