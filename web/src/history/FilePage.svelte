<script lang="ts">
  import { request, type Answer } from "../lib/api";
  import { t } from "../lib/i18n.svelte";
  import { explain } from "../lib/toast.svelte";
  import { legName } from "../lib/words";
  import type { FileReplay } from "../protocol";
  import PageHeader from "../ui/PageHeader.svelte";
  import ChooseFile from "./ChooseFile.svelte";
  import { opened } from "./opened.svelte";
  import Replayer from "./Replayer.svelte";
  import Screen from "./Screen.svelte";

  const { file } = $derived(opened);
  let number = $derived(file ? 1 : 0);
  let found = $state.raw<Answer<FileReplay>>();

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
      t("seats-taken", { taken: number, seats: hands }),
      legName(replay.leg),
      scale > 1 && t("chips-scaled", { scale }),
    ]
      .filter(Boolean)
      .join(" · ");
</script>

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
  <main class="page">
    <PageHeader title={t("open-file")} />
    <p>{t("open-file-note")}</p>
    <ChooseFile />
  </main>
{/if}
