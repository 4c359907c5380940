<!-- A hand, or the whole night, as the viewer saw it. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { explain, say } from "../lib/toast.svelte";

  const { table, hand }: { table: string; hand?: number } = $props();

  // Fetched, not linked, so that a refusal is a message and not a saved file.
  async function download(format: string): Promise<void> {
    const response = await fetch(
      `/api/tables/${table}/export?format=${format}${hand ? `&hand=${hand}` : ""}`,
    ).catch(() => null);
    if (!response?.ok) return say(response ? explain(await response.json()) : t("error-offline"));
    const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? format;
    const link = Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(await response.blob()),
      download: name,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
</script>

<div class="row">
  {#each ["pokerstars", "phh", "json"] as format (format)}
    <button class="button small grow" onclick={() => download(format)}>{t(`export-${format}`)}</button>
  {/each}
</div>
<p class="quiet">{t("export-note")}</p>
