<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    /** For one with a text field: at the top, a phone's keyboard cannot cover it. */
    top?: boolean;
    wide?: boolean;
    children: Snippet;
  }
  const { title, onclose, top = false, wide = false, children }: Props = $props();
  const id = $props.id();
</script>

<dialog
  class={{ top, wide }}
  aria-labelledby={id}
  {@attach (dialog) => dialog.showModal()}
  {onclose}
  onpointerdown={(event) => event.target === event.currentTarget && onclose()}
>
  <header class="row">
    <h2 {id} class="grow">{title}</h2>
    <button class="icon-button" aria-label={t("close")} onclick={onclose}><Icon name="close" /></button>
  </header>
  <div class="body stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: 100%;
    max-width: 460px;
    max-height: 88dvh;
    margin: auto auto 0;
    padding: 0;
    border: 0;
    border-radius: 18px 18px 0 0;
    background: var(--panel);
    color: inherit;
    animation: appear 0.16s ease-out;
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: #000a;
  }
  .wide {
    max-width: 680px;
  }
  .top {
    margin: 0 auto auto;
    border-radius: 0 0 18px 18px;
  }
  header {
    padding: 6px 8px 0 16px;
  }
  .body {
    padding: 6px 16px max(16px, env(safe-area-inset-bottom));
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  @media (min-width: 700px) and (min-height: 560px) {
    dialog,
    .top {
      margin: 9vh auto auto;
      max-height: 82dvh;
      border-radius: 18px;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
