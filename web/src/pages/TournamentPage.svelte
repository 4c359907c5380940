<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import PushOffer from "../features/push/PushOffer.svelte";
  import ClockPanel from "../features/tournament/ClockPanel.svelte";
  import DealOffer from "../features/tournament/DealOffer.svelte";
  import EntryList from "../features/tournament/EntryList.svelte";
  import { followMyEntry } from "../features/tournament/followMyEntry.svelte";
  import MyEntry from "../features/tournament/MyEntry.svelte";
  import OrganiserTools from "../features/tournament/OrganiserTools.svelte";
  import { pictureOf } from "../features/tournament/picture";
  import Structure from "../features/tournament/Structure.svelte";
  import TableLinks from "../features/tournament/TableLinks.svelte";
  import { t } from "../features/tournament/text";
  import TournamentChat from "../features/tournament/TournamentChat.svelte";
  import { TournamentModel } from "../features/tournament/tournamentModel.svelte";
  import { askFirst } from "../lib/confirmation.svelte";
  import { linkTo } from "../lib/links";
  import { route } from "../lib/router.svelte";
  import { isolated, legName } from "../lib/text";
  import { faultText } from "../lib/toast.svelte";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import SharePicture from "../ui/SharePicture.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Tabs from "../ui/Tabs.svelte";
  import NotFoundPage from "./NotFoundPage.svelte";

  const { id }: { id: string } = $props();

  const TABS = ["players", "prizes", "levels", "chat"] as const;
  // svelte-ignore state_referenced_locally
  const model = new TournamentModel(id);
  followMyEntry(model);
  const { value: info, fault } = $derived(model.resource);
  const wide = new MediaQuery("(min-width: 1100px)");
  const tab = $derived(TABS.find((one) => one === route.parts[2]) ?? "players");
  let organising = $state(false);

  let chatRead = $state(0);
  $effect(() => {
    if (tab === "chat") chatRead = info?.chat.at(-1)?.id ?? 0;
  });

  function start(): void {
    askFirst(t("start"), t("start-question", { count: info?.standing.entries ?? 0 }), () =>
      model.send({ kind: "start" }),
    );
  }
</script>

{#if info}
  {#snippet section(name: (typeof TABS)[number])}
    {#if wide.current}<h2>{t(`tab-${name}`)}</h2>{/if}
    {#if name === "players"}
      <EntryList {model} {info} />
      <TableLinks {info} />
    {:else if name === "chat"}
      <TournamentChat {model} {info} />
    {:else}
      <Structure {info} part={name} />
    {/if}
  {/snippet}

  <Page
    title={isolated(info.settings.name) || legName(info.settings)}
    back={info.club ? `/c/${info.club}` : "/"}
    width={wide.current ? "full" : "text"}
  >
    {#snippet tools()}
      {#if info.me.organises}
        <button class="icon-button" aria-label={t("organise")} onclick={() => (organising = true)}>
          <Icon name="sliders" />
        </button>
      {/if}
    {/snippet}
    <div class={wide.current ? "columns" : "stack"}>
      <div class="stack">
        {#if fault}<p class="bad" role="alert">{faultText(fault)}</p>{/if}
        <ClockPanel {info} now={model.now} />
        {#each info.me.claims as claim (claim.id)}
          <div class="panel notice row wrap">
            <p class="grow">{t("asks-for-entry", { name: isolated(claim.name) })}</p>
            <button
              class="button small"
              onclick={() => model.send({ kind: "answer", request: claim.id, yes: false })}
            >
              {t("no")}
            </button>
            <button
              class="button small primary"
              onclick={() => model.send({ kind: "answer", request: claim.id, yes: true })}
            >
              {t("yes")}
            </button>
          </div>
        {/each}
        <div class="row wrap optional"><MyEntry {model} {info} /></div>
        {#if info.stage === "registering"}
          {#if info.me.entry !== null}<PushOffer about="tournament" />{/if}
          {#if info.me.organises}
            <button
              class={["button", { primary: info.starts_at === null }]}
              disabled={info.standing.entries < 2}
              onclick={start}
            >
              {t("start-now")}
            </button>
          {/if}
          {#await linkTo(`/m/${id}`) then link}<ShareLink {link} code={wide.current} />{/await}
        {:else if info.stage === "over"}
          <div class="row">
            {#if info.entries.length}<SharePicture primary draw={() => pictureOf(info)} />{/if}
            <a class="button grow" href="/m/{id}/copy">{t("run-again")}</a>
          </div>
        {:else if info.me.organises && info.paused_at}
          <button class="button primary" onclick={() => model.send({ kind: "pause", on: false })}>
            {t("resume")}
          </button>
        {/if}
        <DealOffer {model} {info} />
        {#if wide.current}{@render section("prizes")}{/if}
      </div>
      {#if wide.current}
        <div class="stack">{@render section("players")}</div>
        <div class="stack">{@render section("chat")}{@render section("levels")}</div>
      {:else}
        <Tabs
          current={tab}
          tabs={TABS.map((name) => ({
            id: name,
            label: t(`tab-${name}`),
            href: `/m/${id}/${name}`,
            count:
              name === "chat" && tab !== "chat" ? info.chat.filter((line) => line.id > chatRead).length : 0,
          }))}
        />
        {@render section(tab)}
      {/if}
    </div>
  </Page>
  {#if organising}
    <Sheet title={t("organise")} onclose={() => (organising = false)}>
      <OrganiserTools {model} {info} ondone={() => (organising = false)} />
    </Sheet>
  {/if}
{:else if fault}
  <NotFoundPage why={faultText(fault)} recover={fault.code === "not-member"} />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: 8fr 5fr 4fr;
    align-items: start;
    gap: var(--space-8);
    /* To be read across a room. */
    --type-note: max(13px, 1vw);
    --type-label: max(14px, 1.2vw);
    --type-title: max(19px, 1.7vw);
  }
</style>
