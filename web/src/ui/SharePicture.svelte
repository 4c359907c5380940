<!-- A phone offers its messengers. Elsewhere the picture is saved. -->
<script lang="ts">
  import { saveFile } from "../lib/files";
  import { t } from "../lib/i18n.svelte";
  import { oneAtATime } from "../lib/oneAtATime";
  import { drawResults, type Results } from "./resultsPicture";

  const { draw, primary = false }: { draw: () => Results | Promise<Results>; primary?: boolean } = $props();

  const share = oneAtATime(async () => {
    const canvas = drawResults(await draw());
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!picture) return;
    const files = [new File([picture], "vabank-results.png", { type: picture.type })];
    const save = (): void => saveFile(files[0].name, picture);
    if (!navigator.canShare?.({ files })) return save();
    // Safari refuses once the tap is a moment old. Closing the list of messengers is no failure.
    await navigator.share({ files }).catch((error: Error) => error.name === "AbortError" || save());
  });
</script>

<button class={["button grow", { primary }]} onclick={() => share()}>{t("share-results")}</button>
