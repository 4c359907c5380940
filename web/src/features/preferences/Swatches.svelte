<!-- A choice among samples, each of which is drawn with the tokens of its option. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "./text";

  interface Props {
    /** The key of its label, and the `data-` attribute that the tokens go by. */
    name: "felt" | "back";
    options: string[];
    value: string;
    children: Snippet;
  }
  let { name, options, value = $bindable(), children }: Props = $props();
</script>

<div class="row" role="group" aria-label={t(`pref-${name}`)}>
  <span class="grow">{t(`pref-${name}`)}</span>
  {#each options as option (option)}
    <button
      {...{ [`data-${name}`]: option }}
      aria-label={t(`colour-${option}`)}
      aria-pressed={option === value}
      onclick={() => (value = option)}
    >
      {@render children()}
    </button>
  {/each}
</div>

<style>
  div {
    gap: var(--space-1);
  }
  button {
    --card: 28px;
    display: grid;
    flex: none;
    place-content: center;
    width: 44px;
    height: 48px;
    border-radius: var(--radius-small);
  }
  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 2px var(--focus);
  }
</style>
