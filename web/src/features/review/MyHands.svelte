<!-- A person's nights and figures, from the hands played here and those that they brought. -->
<script lang="ts">
  import { Resource } from "../../lib/resource.svelte";
  import { faultText } from "../../lib/toast.svelte";
  import type { OwnNights, Progress as Left } from "../../protocol";
  import FileButton from "../../ui/FileButton.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import Page from "../../ui/Page.svelte";
  import Tabs from "../../ui/Tabs.svelte";
  import { keepFiles } from "../history/openedFile.svelte";
  import Imports from "./Imports.svelte";
  import NightTiles from "./NightTiles.svelte";
  import OwnStats from "./OwnStats.svelte";
  import Progress from "./Progress.svelte";
  import { t } from "./text";
  import { Work } from "./work.svelte";

  const { tab }: { tab: "nights" | "figures" } = $props();

  const played = new Work<Left>(
    () => "me/hands",
    ({ left }) => !left,
  );
  const nights = new Resource<OwnNights>(() => "me/nights");
  $effect(() => void (played.done && nights.reload()));
</script>

<Page title={t("my-hands")}>
  <Tabs
    current={tab}
    tabs={[
      { id: "nights", href: "/hands", label: t("nights") },
      { id: "figures", href: "/hands/figures", label: t("sheet-figures") },
    ]}
  />
  {#if played.failed && played.fault}
    <p class="bad" role="alert">{faultText(played.fault)}</p>
  {:else if played.value?.left}
    <Progress text={t("gathering", { count: played.value.left })} fault={played.fault} />
  {/if}
  <div class="stack" hidden={tab !== "nights"}>
    <div class="panel stack">
      <p>{t("bring-note")}</p>
      <FileButton label={t("bring-files")} many onfiles={keepFiles} />
      {#if nights.value}
        <p class="quiet">{t("brought-so-far", { count: nights.value.brought, most: nights.value.most })}</p>
      {/if}
    </div>
    <Imports onchange={nights.reload} />
    <Loaded from={nights}>
      {#snippet children(found)}
        <NightTiles nights={found.nights} />
        {#if played.done && !found.nights.length}<p class="quiet">{t("no-own-hands")}</p>{/if}
      {/snippet}
    </Loaded>
  </div>
  {#if tab === "figures" && played.done}<OwnStats />{/if}
</Page>

<style>
  [hidden] {
    display: none;
  }
</style>
