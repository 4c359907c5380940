<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { showToast } from "../lib/toast.svelte";

  const { link, code = true }: { link: string; code?: boolean } = $props();

  let input: HTMLInputElement;

  async function copy(): Promise<void> {
    input.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Over plain HTTP there is no clipboard object, but the old command still works.
      if (!document.execCommand("copy")) return showToast(t("copy-by-hand"));
    }
    showToast(t("copied"));
  }

  // The picture is asked for in a body, since an address would put a personal link into logs.
  async function picture(text: string): Promise<string> {
    const response = await fetch("/api/qr", { method: "POST", body: text });
    if (!response.ok) throw new Error(response.statusText);
    return `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
  }
</script>

<div class="row">
  <input bind:this={input} readonly value={link} aria-label={t("link")} onfocus={() => input.select()} />
  <button class="button fixed" onclick={copy}>{t("copy")}</button>
</div>
{#if code}
  <div class="code">
    {#await picture(link) then src}<img {src} alt={t("qr-code")} />{:catch}{t("error-offline")}{/await}
  </div>
{/if}

<style>
  .code {
    justify-self: center;
    width: min(190px, 42dvh);
    aspect-ratio: 1;
  }
  img {
    display: block;
    width: 100%;
    border-radius: var(--radius-small);
  }
</style>
