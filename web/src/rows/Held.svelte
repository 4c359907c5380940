<!-- A card of mine that can still be moved. -->
<script lang="ts">
  import { on } from "svelte/events";
  import Card from "../cards/Card.svelte";
  import { t } from "../lib/i18n.svelte";
  import { cardName } from "../lib/words";
  import { TRAY } from "./draft.svelte";
  import { useHandling } from "./handling.svelte";

  const { id }: { id: number } = $props();
  const handling = useHandling();
  const { draft } = handling;

  const card = $derived(draft.cards[id] ?? "??");
  const zone = $derived(draft.zoneOf(id));
  const chosen = $derived(draft.chosen.includes(id));
  const drag = $derived(handling.drag?.ids.includes(id) ? handling.drag : undefined);
  const spare = $derived(zone === TRAY && draft.complete && !drag);

  // Chrome takes a quick drag for a fling, even with `touch-action: none`, and swallows the next tap to stop it.
  const noFling = (button: HTMLElement): (() => void) =>
    on(button, "touchmove", (event) => handling.drag && event.preventDefault(), { passive: false });
</script>

<button
  class={{ chosen, drag, placed: zone !== TRAY }}
  style:translate={drag && `${drag.x}px ${drag.y}px`}
  data-held={id}
  aria-label="{cardName(card)}, {spare ? t('to-be-thrown') : handling.zoneName(zone)}"
  aria-pressed={chosen}
  onclick={(event) => handling.tapCard(id, event)}
  onkeydown={(event) => handling.key(id, event)}
  onpointerdown={(event) => handling.grab(id, event)}
  onpointermove={(event) => handling.carry(event)}
  onpointerup={(event) => handling.drop(event)}
  onpointercancel={(event) => handling.drop(event)}
  {@attach noFling}
>
  <span class="face">
    <Card {card} dim={spare && !chosen} />
    {#if spare}<span class="cross">✕</span>{/if}
  </span>
</button>

<style>
  button {
    position: relative;
    display: block;
    width: var(--card);
    border-radius: 11% / 7.86%;
    cursor: grab;
    pointer-events: auto;
    touch-action: none;
    -webkit-touch-callout: none;
  }
  .face {
    position: relative;
    display: block;
    border-radius: inherit;
    pointer-events: none;
    transition:
      translate 0.1s,
      scale 0.1s;
  }
  .placed .face {
    box-shadow: 0 0 0 2px var(--gold);
  }
  .chosen .face {
    box-shadow:
      0 0 0 3px #58b4ff,
      0 4px 12px #000a;
    translate: 0 -7px;
  }
  .drag {
    z-index: 10;
    cursor: grabbing;
  }
  .drag .face {
    box-shadow: 0 10px 22px #000a;
    scale: 1.12;
  }
  .cross {
    position: absolute;
    right: 6%;
    bottom: 5%;
    width: 18px;
    border-radius: 50%;
    background: var(--fold);
    font-size: 11px;
    line-height: 18px;
  }
</style>
