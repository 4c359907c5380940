<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { closeOnBack } from "../lib/router.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    /** For one with a text field: at the top, a phone's keyboard cannot cover it. */
    top?: boolean;
    wide?: boolean;
    /** Goes beside the title. */
    tools?: Snippet;
    children: Snippet;
  }
  const { title, onclose, top = false, wide = false, tools, children }: Props = $props();
  const id = $props.id();

  // A dialog gives the focus back only if it is closed, and this one is simply taken off the page.
  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    if (!dialog.querySelector("[autofocus]")) dialog.querySelector<HTMLElement>(".body")?.focus();
    return () => opener?.focus({ preventScroll: true });
  }
</script>

<dialog
  class={{ top, wide }}
  aria-labelledby={id}
  {@attach open}
  {@attach () => closeOnBack(() => onclose())}
  {onclose}
  onpointerdown={(event) => event.target === event.currentTarget && onclose()}
>
  <header class="row">
    <h2 {id} class="grow">{title}</h2>
    {@render tools?.()}
    <button class="icon-button" aria-label={t("close")} onclick={onclose}><Icon name="close" /></button>
  </header>
  <!-- It scrolls, so the keyboard must reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body stack" role="group" aria-labelledby={id} tabindex="0">{@render children()}</div>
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
    background: var(--backdrop);
  }
  .wide {
    max-width: 680px;
  }
  .top {
    margin: 0 auto auto;
    padding-top: env(safe-area-inset-top);
    border-radius: 0 0 18px 18px;
  }
  header {
    flex: none;
    padding: var(--space-3) var(--space-4) 0 var(--space-6);
    overflow-wrap: anywhere;
  }
  .body {
    padding: var(--space-3) var(--space-6) max(var(--space-6), env(safe-area-inset-bottom));
    grid-auto-rows: max-content;
    overflow-y: auto;
    outline: none;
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
  @media (max-height: 500px) {
    dialog {
      max-width: min(640px, 100% - env(safe-area-inset-left) - env(safe-area-inset-right));
      max-height: calc(100dvh - 8px);
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
