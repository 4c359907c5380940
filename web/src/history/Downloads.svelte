<!-- A hand, or the whole night, as the viewer saw it. -->
<script lang="ts">
  import { saveFile } from "../lib/files";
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
    saveFile(name, await response.blob());
  }
</script>

<div class="row">
  {#each ["pokerstars", "phh", "json"] as format (format)}
    <button class="button small grow" onclick={() => download(format)}>{t(`export-${format}`)}</button>
  {/each}
</div>
<p class="quiet">{t("export-note")}</p>
