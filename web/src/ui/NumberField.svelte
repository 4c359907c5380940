<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { parseAmount } from "../lib/numbers";
  import { amount } from "../lib/words";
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

  /** Digits are grouped for reading, and bare for editing. What is wrong stays as it was typed. */
  function rewrite(write: (value: number) => string): void {
    if (value !== null && input.validity.valid) input.value = write(value);
  }

  // What is being typed is left as it is; a value set from outside is written in.
  $effect(() => {
    const text = value === null ? "" : amount(value);
    if (document.activeElement !== input) input.value = text;
    read();
  });
  $effect(() => {
    if (!focus) return;
    // After the dialog around it has opened and taken the focus.
    queueMicrotask(() => input.focus());
  });
</script>

<Field {label}>
  <input
    bind:this={input}
    class={{ long: (value ?? 0) >= 1e8 }}
    inputmode="numeric"
    autocomplete="off"
    placeholder={empty}
    oninput={read}
    onfocus={() => (rewrite(String), input.select())}
    onblur={() => rewrite(amount)}
  />
</Field>

<style>
  /* Only while it is not typed in: iOS zooms in on a field with smaller type. */
  input.long:not(:focus) {
    padding-inline: 8px 4px;
    font-size: var(--type-label);
  }
</style>
