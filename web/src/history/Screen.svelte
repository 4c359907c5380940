<!-- The frame around a replay: it fills the window, as the table does. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    title: string;
    detail: string;
    back: string;
    number: number;
    hands: number;
    onnumber: (number: number) => void;
    tools?: Snippet;
    children: Snippet;
  }
  const { title, detail, back, number, hands, onnumber, tools, children }: Props = $props();
</script>

<main>
  <header class="row">
    <a class="icon-button" href={back} aria-label={t("close")}><Icon name="close" /></a>
    <div class="grow">
      <h1 class="one-line">{title}</h1>
      <p class="quiet one-line">{detail}</p>
    </div>
    {@render tools?.()}
    <button
      class="icon-button"
      aria-label={t("earlier-hand")}
      disabled={number <= 1}
      onclick={() => onnumber(number - 1)}
    >
      <Icon name="back" />
    </button>
    <button
      class="icon-button"
      aria-label={t("later-hand")}
      disabled={number >= hands}
      onclick={() => onnumber(number + 1)}
    >
      <Icon name="forward" />
    </button>
  </header>
  {@render children()}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding-bottom: env(safe-area-inset-bottom);
    background: radial-gradient(ellipse at 50% 40%, #1c2833, var(--night) 75%);
  }
  header {
    flex: none;
    gap: 0;
    height: 48px;
    padding: 0 2px;
  }
  h1 {
    font-size: 1rem;
    line-height: 1.2;
  }
  p {
    font-size: 0.78rem;
  }
  main > :global([role="alert"]) {
    padding: 4px 12px;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
