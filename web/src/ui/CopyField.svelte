<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { showToast } from "../lib/toast.svelte";

  const { text, label }: { text: string; label: string } = $props();

  let input: HTMLInputElement;

  async function copy(): Promise<void> {
    input.select();
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Over plain HTTP there is no clipboard object, but the old command still works.
      if (!document.execCommand("copy")) return showToast(t("copy-by-hand"));
    }
    showToast(t("copied"));
  }
</script>

<div class="row">
  <input bind:this={input} readonly value={text} aria-label={label} onfocus={() => input.select()} />
  <button class="button fixed" onclick={copy}>{t("copy")}</button>
</div>
