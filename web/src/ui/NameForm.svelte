<!-- A name that can be changed in place. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { oneAtATime } from "../lib/oneAtATime";
  import Field from "./Field.svelte";

  interface Props {
    label: string;
    name: string;
    longest?: number;
    save: (name: string) => Promise<unknown>;
  }
  const { label, name, longest = 20, save }: Props = $props();

  const saved = $derived(name);
  let typed = $derived(saved);
</script>

<form class="row" onsubmit={oneAtATime(() => save(typed))}>
  <div class="grow"><Field {label}><input required maxlength={longest} bind:value={typed} /></Field></div>
  <button class="button fixed" disabled={typed === saved}>{t("save")}</button>
</form>

<style>
  form {
    align-items: end;
  }
</style>
