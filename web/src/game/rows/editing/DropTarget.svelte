<!-- Lies under a row or the tray, and takes the cards that are dropped on it or sent to it. -->
<script lang="ts">
  import { hotkey } from "../../../lib/hotkeys";
  import { t } from "../../../lib/i18n.svelte";
  import { prefs } from "../../../lib/prefs.svelte";
  import { useCardInput } from "./cardInput.svelte";
  import { TRAY, type Zone } from "./draft.svelte";

  const { zone }: { zone: Zone } = $props();
  const cardInput = useCardInput();
  const { draft } = cardInput;

  const room = $derived(draft.room(zone));
  const open = $derived(room > 0 && cardInput.lifted.some((id) => draft.zoneOf(id) !== zone));
</script>

<button
  class={{ open, over: open && cardInput.drag?.over === zone }}
  data-zone={zone}
  data-key={prefs.hotkeys && zone !== TRAY ? zone + 1 : undefined}
  aria-label={zone === TRAY ? t("put-back") : t("put-in-row", { row: cardInput.zoneName(zone), count: room })}
  aria-disabled={!room}
  onclick={(event) => cardInput.tapZone(zone, event)}
  {@attach hotkey(String(zone + 1))}
></button>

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
    background: var(--hairline);
    box-shadow: inset 0 0 0 1px var(--focus);
    cursor: pointer;
  }
  .over {
    background: var(--hairline);
    box-shadow: inset 0 0 0 2px var(--focus);
  }
  [data-key]::before {
    content: attr(data-key);
    position: absolute;
    top: 50%;
    left: -20px;
    display: none;
    color: var(--on-cloth);
    font-size: var(--type-small);
    translate: 0 -50%;
  }
  @media (hover: hover) and (min-width: 900px) {
    [data-key]::before {
      display: block;
    }
  }
</style>
