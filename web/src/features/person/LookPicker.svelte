<script lang="ts">
  import type { Look } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import { COLOURS } from "../../ui/colours";
  import { FACES } from "../../ui/faces";
  import { t } from "./text";

  const { look, onpick }: { look: Look; onpick: (look: Look) => void } = $props();
</script>

<div class="faces" role="group" aria-label={t("face")}>
  {#each Object.keys(FACES) as name, face (name)}
    <button
      type="button"
      aria-label={t(`face.${name}`)}
      aria-pressed={face === look.face}
      onclick={() => onpick({ ...look, face })}
    >
      <Avatar who={{ look: { ...look, face } }} size={32} />
    </button>
  {/each}
</div>
<div class="colours" role="group" aria-label={t("colour")}>
  {#each COLOURS as value, colour (colour)}
    <button
      type="button"
      aria-label="{t('colour')} {colour + 1}"
      aria-pressed={colour === look.colour}
      style:--colour={value}
      onclick={() => onpick({ ...look, colour })}
    ></button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
  }
  button {
    display: grid;
    place-content: center;
    height: 42px;
    border-radius: var(--radius-small);
  }
  .colours {
    grid-template-columns: repeat(10, 1fr);
  }
  .colours button {
    background: radial-gradient(circle, var(--colour) 10px, transparent 11px);
  }
  button[aria-pressed="true"] {
    box-shadow: inset 0 0 0 2px var(--focus);
  }
</style>
