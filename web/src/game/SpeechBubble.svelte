<!-- What a player has just said, over the middle of the element that it is put in. The chat has it whole. -->
<script lang="ts">
  import { scale } from "svelte/transition";
  import { ms } from "../lib/motion";
  import Said from "../ui/Said.svelte";
  import { useScene, type Occupant } from "./scene";

  /** `align` keeps it on the screen, and `above` puts it on top of the element's upper edge. */
  const {
    who,
    align = "center",
    above = false,
  }: { who: Occupant; align?: string; above?: boolean } = $props();
  const scene = useScene();
  const said = $derived(scene.statusOf?.(who).said);
</script>

{#if said}
  {#key said.id}
    <div class={["bubble", { above }]} style:justify-content={align} aria-hidden="true">
      <p in:scale|global={{ start: 0.6, duration: ms(180) }}><Said text={said.text} size={32} /></p>
    </div>
  {/key}
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    align-items: center;
    pointer-events: none;
  }
  .above {
    inset: auto 0 calc(100% + 5px);
  }
  p {
    display: -webkit-box;
    flex: none;
    max-width: 170px;
    padding: var(--space-1) var(--space-4);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow-lifted);
    color: var(--ink);
    font-size: var(--type-note);
    line-height: 1.25;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .above::after {
    content: "";
    position: absolute;
    top: calc(100% - 1px);
    left: var(--tail, 50%);
    border: 7px solid transparent;
    border-top-color: var(--paper);
    translate: -50%;
  }
</style>
