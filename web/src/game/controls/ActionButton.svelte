<!-- One of the large buttons that answer a prompt. -->
<script lang="ts">
  import { hotkey } from "../../lib/hotkeys";
  import { prefs } from "../../lib/prefs.svelte";

  interface Props {
    label: string;
    detail?: string;
    key: string;
    tone?: "fold" | "call" | "primary" | "plain";
    disabled?: boolean;
    onclick: () => void;
  }
  const { label, detail, key, tone = "plain", disabled = false, onclick }: Props = $props();
</script>

<button class="button {tone}" {disabled} {onclick} {@attach hotkey(key)}>
  <span>{label}</span>
  {#if detail}<b style:--letters={detail.length}>{detail}</b>{/if}
  {#if prefs.hotkeys}<kbd aria-hidden="true">{key}</kbd>{/if}
</button>

<style>
  button {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 0;
    height: 52px;
    padding: 0 var(--space-1);
  }
  b {
    font-size: clamp(var(--type-tiny), var(--room, 180px) / var(--letters), 1em);
    white-space: nowrap;
  }
  .fold {
    background: var(--fold);
  }
  .call {
    background: var(--call);
  }
  kbd {
    position: absolute;
    top: 4px;
    right: 6px;
    display: none;
    font: inherit;
    font-size: var(--type-tiny);
  }
  @media (max-height: 500px) and (min-width: 560px) {
    b {
      --room: 118px;
      letter-spacing: -0.03em;
    }
  }
  @media (hover: hover) and (min-width: 700px) and (min-height: 501px) {
    kbd {
      display: block;
    }
  }
</style>
