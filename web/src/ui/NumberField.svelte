<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { parseAmount, parseDecimal } from "../lib/numbers";
  import { amount } from "../lib/text";
  import Field from "./Field.svelte";

  interface Props {
    label: string;
    value: number | null;
    /** What an empty field means. Without it, a number is required. */
    empty?: string;
    least?: number;
    most?: number;
    decimals?: boolean;
    hideLabel?: boolean;
    focus?: boolean;
    /** What is wrong with the text. While there is one, `value` is not what the field says, and no form submits. */
    fault?: string;
  }
  let {
    label,
    value = $bindable(),
    empty,
    least = 1,
    most = 1e9,
    decimals = false,
    hideLabel = false,
    focus = false,
    fault = $bindable(""),
  }: Props = $props();

  let input: HTMLInputElement;
  let beforeTyping: number | null = null;

  const complaint = $derived(t(decimals ? "error-number-range" : "error-amount-range", { least, most }));

  function read(): void {
    const blank = !input.value.trim();
    const typed = (decimals ? parseDecimal : parseAmount)(input.value);
    const fits = blank ? empty !== undefined : typed !== null && typed >= least && typed <= most;
    input.setCustomValidity((fault = fits ? "" : complaint));
    if (fits) value = typed;
  }

  /** The 500 that was typed on the way to a refused 5000 was never meant, so it is not kept. */
  function oninput(): void {
    read();
    if (fault) value = beforeTyping;
  }

  function onfocus(): void {
    beforeTyping = value;
    rewrite(String);
    input.select();
  }

  /** Digits are grouped for reading, and bare for editing. What is wrong stays as it was typed. */
  function rewrite(write: (value: number) => string): void {
    if (value !== null && input.validity.valid) input.value = write(value);
  }

  // What is being typed is left as it is; a value set from outside is written in.
  $effect(() => {
    const text = value === null ? "" : amount(value);
    if (document.activeElement !== input) input.value = text;
    untrack(read);
  });
  // New limits judge the text again, and leave it as it is.
  $effect(() => {
    void complaint;
    untrack(read);
  });
  $effect(() => {
    if (!focus) return;
    // After the dialog around it has opened and taken the focus.
    queueMicrotask(() => input.focus());
  });
</script>

<Field {label} {hideLabel}>
  <input
    bind:this={input}
    class={{ long: (value ?? 0) >= 1e8 }}
    inputmode={decimals ? "decimal" : "numeric"}
    aria-invalid={Boolean(fault)}
    autocomplete="off"
    placeholder={empty}
    {oninput}
    {onfocus}
    onblur={() => rewrite(amount)}
  />
</Field>

<style>
  input[aria-invalid="true"] {
    border-color: var(--bad);
    outline-color: var(--bad);
    color: var(--bad);
  }
  /* Only while it is not typed in: iOS zooms in on a field with smaller type. */
  input.long:not(:focus) {
    padding-inline: var(--space-4) var(--space-2);
    font-size: var(--type-label);
  }
</style>
