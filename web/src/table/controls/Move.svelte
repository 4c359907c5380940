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
  {#if detail}<b>{detail}</b>{/if}
  {#if prefs.hotkeys}<kbd aria-hidden="true">{key}</kbd>{/if}
</button>

<style>
  button {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 0;
    height: 52px;
    padding: 0 4px;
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
    right: 8px;
    display: none;
    font: inherit;
    font-size: 0.7rem;
  }
  @media (hover: hover) and (min-width: 700px) {
    kbd {
      display: block;
    }
  }
</style>
