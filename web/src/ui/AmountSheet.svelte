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

  let value = $derived(start);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onamount(value);
    onclose();
  }
</script>

<Sheet {title} {onclose} top>
  <form class="stack" onsubmit={submit}>
    <NumberField label={t("from-to", { least, most })} bind:value {least} {most} focus />
    {#if note}<p class="quiet">{note}</p>{/if}
    <button class="button primary">{confirm(value)}</button>
  </form>
</Sheet>
