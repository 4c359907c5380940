<!-- The frame around a replay: it fills the window, as the table does. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { focusHeading } from "../../lib/router.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "./text";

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
      <h1 class="one-line" {@attach focusHeading}>{title}</h1>
      <p class="quiet">{detail}</p>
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
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    background: radial-gradient(ellipse at 50% 40%, var(--panel), var(--night) 75%);
  }
  header {
    flex: none;
    flex-wrap: wrap;
    gap: 0;
    min-height: 48px;
    padding: var(--space-1);
  }
  h1 {
    font-size: var(--type-body);
    line-height: 1.2;
    outline: none;
  }
  p {
    font-size: var(--type-note);
    line-height: 1.15;
  }
  main > :global(p[role="alert"]) {
    padding: var(--space-2) var(--space-5);
    text-align: center;
    overflow-wrap: anywhere;
  }
  @media (min-width: 700px) and (min-height: 560px) {
    header {
      gap: var(--space-2);
      min-height: 60px;
      padding: 0 var(--space-4);
    }
    h1 {
      font-size: var(--type-title);
    }
  }
</style>
