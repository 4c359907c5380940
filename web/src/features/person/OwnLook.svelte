<!-- One's own picture, changed at a tap. -->
<script lang="ts">
  import { Resource } from "../../lib/resource.svelte";
  import type { PersonInfo } from "../../protocol";
  import LookPicker from "./LookPicker.svelte";

  const { profile }: { profile?: Resource<PersonInfo> } = $props();
  // svelte-ignore state_referenced_locally
  const me = profile ?? new Resource<PersonInfo>(() => "me");

  /** Shown at once, so that a colour that is tapped next goes with this face. */
  function pick(look: PersonInfo["look"]): void {
    me.value &&= { ...me.value, look };
    void me.change("PATCH", "me", { look });
  }
</script>

{#if me.value}<LookPicker look={me.value.look} onpick={pick} />{/if}
