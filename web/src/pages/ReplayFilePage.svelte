<script lang="ts">
  import { onDestroy } from "svelte";
  import { fileFaultText } from "../features/history/fileFault";
  import { keepFiles, openedFile, openFile } from "../features/history/openedFile.svelte";
  import Replayer from "../features/history/Replayer.svelte";
  import ReplayScreen from "../features/history/ReplayScreen.svelte";
  import { t } from "../features/history/text";
  import { request, type Answer } from "../lib/api";
  import { legName } from "../lib/text";
  import type { FileReplay } from "../protocol";
  import FileButton from "../ui/FileButton.svelte";
  import Hero from "../ui/Hero.svelte";
  import Page from "../ui/Page.svelte";

  const { file } = $derived(openedFile);
  let number = $derived(file ? 1 : 0);
  let encoding = $derived(file && "");
  let found = $state.raw<Answer<FileReplay>>();
  const query = $derived(`number=${number}${encoding && `&encoding=${encoding}`}`);

  onDestroy(() => (openedFile.file = undefined));
  $effect(() => {
    const [sent, wanted] = [file, query];
    if (!sent) return;
    void request<FileReplay>(`replays?${wanted}`, sent).then((answer) => {
      if (sent === file && wanted === query) found = answer;
    });
  });

  /** Only a file in an 8-bit code page leaves a doubt, which the reader of its names can settle. */
  async function isUtf(content: File): Promise<boolean> {
    const text = new TextDecoder().decode(await content.arrayBuffer());
    return text.includes("\0") || !text.includes("\ufffd");
  }

  const hands = $derived(found?.value?.hands ?? Number(found?.fault?.details.hands ?? 1));
  const about = ({ replay, scale }: FileReplay): string =>
    [
      t("so-many-of", { some: number, all: hands }),
      legName(replay.leg),
      scale > 1 && t("chips-scaled", { scale }),
    ]
      .filter(Boolean)
      .join(" · ");
</script>

<svelte:head>
  {#if file}<title>{file.name} · vabank</title>{/if}
</svelte:head>

{#if file}
  <ReplayScreen
    title={file.name}
    detail={found?.value ? about(found.value) : ""}
    back="/"
    {number}
    {hands}
    onnumber={(other) => (number = other)}
  >
    {#await isUtf(file) then plain}
      {#if !plain}
        <select aria-label={t("encoding")} bind:value={encoding}>
          <option value="">{t("encoding-detected")}</option>
          <option value="cp1251">{t("encoding-cp1251")}</option>
          <option value="cp1252">{t("encoding-cp1252")}</option>
        </select>
      {/if}
    {/await}
    {#if found?.fault}
      <p class="bad" role="alert">{fileFaultText(found.fault)}</p>
    {:else if found}
      {#if found.value.error}<p class="quiet" role="alert">
          {t("replay-stops", {
            why: found.value.fault ? fileFaultText(found.value.fault) : found.value.error,
          })}
        </p>{/if}
      {#key found}
        <Replayer replay={found.value.replay}>
          {#snippet note()}
            <button class="button small" onclick={() => keepFiles([file], encoding)}>{t("keep-file")}</button>
          {/snippet}
        </Replayer>
      {/key}
    {/if}
  </ReplayScreen>
{:else}
  <Page title={t("open-file")} width="narrow">
    <Hero cards={["Ac", "As", "8c", "8s", "??"]}>
      <p>{t("open-file-note")}</p>
      <FileButton label={t("choose-file")} onfiles={([first]) => openFile(first)} />
    </Hero>
  </Page>
{/if}

<style>
  select {
    flex: none;
    width: min(100% - 16px, 360px);
    height: 36px;
    margin: 0 auto;
    font-size: var(--type-label);
  }
</style>
