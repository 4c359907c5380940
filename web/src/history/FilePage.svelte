<script lang="ts">
  import { onDestroy } from "svelte";
  import { request, type Answer } from "../lib/api";
  import { t } from "../lib/i18n.svelte";
  import { explain } from "../lib/toast.svelte";
  import { legName } from "../lib/words";
  import type { FileReplay } from "../protocol";
  import Cloth from "../ui/Cloth.svelte";
  import Page from "../ui/Page.svelte";
  import { opened, openFile } from "./opened.svelte";
  import Replayer from "./Replayer.svelte";
  import Screen from "./Screen.svelte";

  const { file } = $derived(opened);
  let number = $derived(file ? 1 : 0);
  let found = $state.raw<Answer<FileReplay>>();

  onDestroy(() => (opened.file = undefined));
  $effect(() => {
    const [sent, wanted] = [file, number];
    if (!sent) return;
    void request<FileReplay>(`replays?number=${wanted}`, sent).then((answer) => {
      if (sent === file && wanted === number) found = answer;
    });
  });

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
  <Screen
    title={file.name}
    detail={found?.value ? about(found.value) : ""}
    back="/"
    {number}
    {hands}
    onnumber={(other) => (number = other)}
  >
    {#if found?.fault}
      <p class="bad" role="alert">{explain(found.fault)}</p>
    {:else if found}
      {#if found.value.error}<p class="quiet" role="alert">
          {t("replay-stops", { why: found.value.error })}
        </p>{/if}
      {#key found}
        <Replayer
          id="file"
          replay={found.value.replay}
          names={found.value.names.map((name) => ({ name, bot: null }))}
        />
      {/key}
    {/if}
  </Screen>
{:else}
  <Page title={t("open-file")} width="narrow">
    <Cloth cards={["Ac", "As", "8c", "8s", "??"]}>
      <p>{t("open-file-note")}</p>
      <label class="button primary">
        {t("choose-file")}
        <input class="unseen" type="file" onchange={(event) => openFile(event.currentTarget.files?.[0])} />
      </label>
    </Cloth>
  </Page>
{/if}

<style>
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }
</style>
