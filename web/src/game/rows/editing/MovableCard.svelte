<!-- A card of mine that can still be moved. -->
<script lang="ts">
  import { on } from "svelte/events";
  import { t } from "../../../lib/i18n.svelte";
  import Card from "../../../ui/cards/Card.svelte";
  import { useCardInput } from "./cardInput.svelte";
  import { TRAY } from "./draft.svelte";

  const { id }: { id: number } = $props();
  const cardInput = useCardInput();
  const { draft } = cardInput;

  const card = $derived(draft.cards[id] ?? "??");
  const zone = $derived(draft.zoneOf(id));
  const chosen = $derived(draft.chosen.includes(id));
  const drag = $derived(cardInput.drag?.ids.includes(id) ? cardInput.drag : undefined);
  const spare = $derived(zone === TRAY && draft.complete && !drag);

  // Chrome takes a quick drag for a fling, even with `touch-action: none`, and swallows the next tap to stop it.
  const noFling = (button: HTMLElement): (() => void) =>
    on(button, "touchmove", (event) => cardInput.drag && event.preventDefault(), { passive: false });
</script>

<button
  class={{ chosen, drag, placed: zone !== TRAY }}
  style:translate={drag && `${drag.x}px ${drag.y}px`}
  data-held={id}
  data-first={draft.prompt && id === (draft.in(TRAY).at(0) ?? draft.order[0])
    ? draft.turn.asked?.id
    : undefined}
  aria-pressed={chosen}
  onclick={(event) => cardInput.tapCard(id, event)}
  onkeydown={(event) => cardInput.key(id, event)}
  onpointerdown={(event) => cardInput.grab(id, event)}
  onpointermove={(event) => cardInput.carry(event)}
  onpointerup={(event) => cardInput.drop(event)}
  onpointercancel={(event) => cardInput.drop(event)}
  {@attach noFling}
>
  <span class="face">
    <Card {card} dim={spare && !chosen} />
    {#if spare}<span class="cross" aria-hidden="true">✕</span>{/if}
  </span>
  <span class="unseen">{spare ? t("to-be-thrown") : cardInput.zoneName(zone)}</span>
</button>

<style>
  button {
    position: relative;
    display: block;
    width: var(--card);
    border-radius: var(--card-corner);
    cursor: grab;
    pointer-events: auto;
    touch-action: none;
    -webkit-touch-callout: none;
  }
  button:focus-visible {
    z-index: 1;
    outline-width: 3px;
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
      0 0 0 3px var(--focus),
      var(--shadow-lifted);
    translate: 0 -7px;
  }
  .drag {
    z-index: 10;
    cursor: grabbing;
  }
  .drag .face {
    box-shadow: var(--shadow-lifted);
    scale: 1.12;
  }
  .cross {
    position: absolute;
    right: 6%;
    bottom: 5%;
    width: 18px;
    border-radius: 50%;
    background: var(--fold);
    font-size: var(--type-tiny);
    line-height: 18px;
  }
</style>
