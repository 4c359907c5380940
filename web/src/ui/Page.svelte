<!-- A page that scrolls, under a header with the way back and the language. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { focusHeading } from "../lib/router.svelte";
  import Icon from "./Icon.svelte";
  import LanguageSwitch from "./LanguageSwitch.svelte";

  interface Props {
    /** The front page has none, and no way back. */
    title?: string;
    back?: string;
    width?: "narrow" | "text" | "wide" | "full";
    /** Goes beside the title. */
    tools?: Snippet;
    children: Snippet;
  }
  const { title, back = "/", width = "text", tools, children }: Props = $props();
</script>

<svelte:head><title>{title ? `${title} · ` : ""}vabank</title></svelte:head>

<main class={["stack", width]}>
  <header class="row">
    {#if title}
      <a class="icon-button" href={back} aria-label={t("back")}><Icon name="back" /></a>
    {:else}
      <img src="/icon.svg" alt="" width="30" height="30" />
    {/if}
    <h1 class={["grow", { long: (title?.length ?? 0) > 24 }]} {@attach focusHeading}>
      {title ?? t("brand")}
    </h1>
    <LanguageSwitch />
    {@render tools?.()}
  </header>
  {@render children()}
</main>

<style>
  main {
    max-width: 752px;
    margin: 0 auto;
    padding: max(var(--space-4), env(safe-area-inset-top)) max(var(--space-6), env(safe-area-inset-right))
      calc(var(--space-8) + env(safe-area-inset-bottom)) max(var(--space-6), env(safe-area-inset-left));
  }
  .narrow {
    max-width: 552px;
  }
  .wide {
    max-width: 1080px;
  }
  .full {
    max-width: none;
    padding-inline: var(--space-8);
  }
  header {
    min-height: 44px;
  }
  a {
    margin: 0 -6px 0 -12px;
  }
  h1 {
    font-size: var(--type-headline);
    line-height: 1.15;
    letter-spacing: -0.02em;
    outline: none;
    overflow-wrap: anywhere;
  }
  @media (min-width: 700px) and (min-height: 560px) {
    main {
      gap: var(--space-6);
      padding-top: var(--space-8);
    }
  }
  .long {
    font-size: clamp(var(--type-body), 4vw, var(--type-headline));
  }
</style>
