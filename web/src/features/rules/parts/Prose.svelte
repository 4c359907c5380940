<!-- A message as a section: its value is the heading, and each line of `.text` a paragraph. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Args } from "../../../lib/i18n.svelte";
  import { text } from "../text";
  import Section from "./Section.svelte";

  const { key, args, children }: { key: string; args?: Args; children?: Snippet } = $props();
</script>

<Section title={text(key, args)}>
  {#each text(`${key}.text`, args).split("\n") as line (line)}
    <!-- Words between underscores are terms. -->
    <p>
      {#each line.split("_") as part, place (place)}{#if place % 2}<b>{part}</b>{:else}{part}{/if}{/each}
    </p>
  {/each}
  {@render children?.()}
</Section>
