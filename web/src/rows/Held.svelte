<!-- A card of mine that can still be moved. -->
<script lang="ts">
  import { on } from "svelte/events";
  import Card from "../cards/Card.svelte";
  import { t } from "../lib/i18n.svelte";
  import { useSession } from "../table/session.svelte";
  import { TRAY } from "./draft.svelte";
  import { useHandling } from "./handling.svelte";

  const { id }: { id: number } = $props();
  const session = useSession();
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
  data-first={draft.prompt && id === (draft.in(TRAY).at(0) ?? draft.order[0]) ? session.asked?.id : undefined}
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
    {#if spare}<span class="cross" aria-hidden="true">✕</span>{/if}
  </span>
  <span class="unseen">{spare ? t("to-be-thrown") : handling.zoneName(zone)}</span>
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
