<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import CopyField from "./CopyField.svelte";

  const { link, code = true }: { link: string; code?: boolean } = $props();

  // The picture is asked for in a body, since an address would put a personal link into logs.
  async function picture(text: string): Promise<string> {
    const response = await fetch("/api/qr", { method: "POST", body: text });
    if (!response.ok) throw new Error(response.statusText);
    return `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
  }
</script>

<CopyField text={link} label={t("link")} />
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
