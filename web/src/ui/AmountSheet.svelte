<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import NumberField from "./NumberField.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    title: string;
    start: number;
    least: number;
    most: number;
    note?: string;
    confirm: (amount: number) => string;
    onamount: (amount: number) => void;
    onclose: () => void;
  }
  const { title, start, least, most, note, confirm, onamount, onclose }: Props = $props();

  // A `start` that changes with the table must not replace what is being typed.
  // svelte-ignore state_referenced_locally
  let value = $state(start);
  let fault = $state("");

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onamount(value);
    onclose();
  }
</script>

<Sheet {title} {onclose} top>
  <form class="stack" onsubmit={submit}>
    <NumberField label={t("from-to", { least, most })} bind:value bind:fault {least} {most} focus />
    {#if note}<p class="quiet">{note}</p>{/if}
    <button class="button primary" disabled={Boolean(fault)}>{fault ? title : confirm(value)}</button>
    {#if fault}<p class="bad" role="alert">{fault}</p>{/if}
  </form>
</Sheet>
