<script lang="ts" generics="T">
  import type { Snippet } from "svelte";
  import type { Resource } from "../lib/resource.svelte";
  import { faultText } from "../lib/toast.svelte";

  const { from, children }: { from: Resource<T>; children: Snippet<[T]> } = $props();
</script>

{#if from.fault}<p class="bad" role="alert">{faultText(from.fault)}</p>{/if}
{#if from.value}{@render children(from.value)}{/if}
