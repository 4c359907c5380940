<!-- Lies under a row or the tray, and takes the cards that are dropped on it or sent to it. -->
<script lang="ts">
  import { hotkey } from "../lib/hotkeys";
  import { t } from "../lib/i18n.svelte";
  import { prefs } from "../lib/prefs.svelte";
  import { TRAY, type Zone } from "./draft.svelte";
  import { useHandling } from "./handling.svelte";

  const { zone }: { zone: Zone } = $props();
  const handling = useHandling();
  const { draft } = handling;

  const room = $derived(draft.room(zone));
  const open = $derived(room > 0 && handling.lifted.some((id) => draft.zoneOf(id) !== zone));
</script>

<button
  class={{ open, over: open && handling.drag?.over === zone }}
  data-zone={zone}
  aria-label={zone === TRAY ? t("put-back") : t("put-in-row", { row: handling.zoneName(zone), count: room })}
  aria-disabled={!room}
  onclick={(event) => handling.tapZone(zone, event)}
  {@attach hotkey(String(zone + 1))}
>
  {#if prefs.hotkeys && zone !== TRAY}<kbd aria-hidden="true">{zone + 1}</kbd>{/if}
</button>

<style>
  button {
    position: absolute;
    inset: -3px -8px;
    border-radius: 12px;
    cursor: default;
    outline-offset: -2px;
    transition: background 0.12s;
  }
  .open {
    background: #ffffff12;
    box-shadow: inset 0 0 0 1px #8ecbff77;
    cursor: pointer;
  }
  .over {
    background: #8ecbff44;
    box-shadow: inset 0 0 0 2px #8ecbff;
  }
  kbd {
    position: absolute;
    top: 50%;
    left: -20px;
    display: none;
    color: #ffffffb0;
    font: inherit;
    font-size: 0.75rem;
    translate: 0 -50%;
  }
  @media (hover: hover) and (min-width: 700px) {
    kbd {
      display: block;
    }
  }
</style>
