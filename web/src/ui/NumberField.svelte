<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { parseAmount } from "../lib/numbers";
  import Field from "./Field.svelte";

  interface Props {
    label: string;
    value: number | null;
    /** What an empty field means. Without it, a number is required. */
    empty?: string;
    least?: number;
    most?: number;
    focus?: boolean;
  }
  let { label, value = $bindable(), empty, least = 1, most = 1e9, focus = false }: Props = $props();

  let input: HTMLInputElement;

  function read(): void {
    const blank = !input.value.trim();
    const typed = parseAmount(input.value);
    const fits = blank ? empty !== undefined : typed !== null && typed >= least && typed <= most;
    input.setCustomValidity(fits ? "" : t("error-amount-range", { least, most }));
    if (fits) value = typed;
  }

  // What is being typed is left as it is; a value set from outside is written in.
  $effect(() => {
    const text = String(value ?? "");
    if (document.activeElement !== input) input.value = text;
    read();
  });
  $effect(() => {
    if (!focus) return;
    // After the dialog around it has opened and taken the focus.
    queueMicrotask(() => {
      input.focus();
      input.select();
    });
  });
</script>

<Field {label}>
  <input bind:this={input} inputmode="numeric" autocomplete="off" placeholder={empty} oninput={read} />
</Field>
