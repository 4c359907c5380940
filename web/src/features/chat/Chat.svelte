<!-- The chat, mixed with the log of the hands. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { useLiveTable } from "../../live/liveTable";
  import { linesOf } from "../../live/logText";
  import Cards from "../../ui/cards/Cards.svelte";
  import ChatBox from "../../ui/ChatBox.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";

  const { model, log, client } = useLiveTable();
  let shown = $state<"all" | "chat">("all");

  const entries = $derived(log.entries.filter(({ notice }) => shown === "all" || notice?.what === "said"));
  const closed = $derived.by(() => {
    const { me, player } = model;
    if (me.host) return "";
    return !player
      ? t("chat-closed")
      : player.removed
        ? t("status-removed")
        : player.muted
          ? t("status-muted")
          : "";
  });
</script>

<div>
  <RadioGroup
    label={t("chat")}
    hideLabel
    options={["all", "chat"] as const}
    text={(which) => t(`log-show-${which}`)}
    bind:value={shown}
  />
  <ChatBox id={client.tableId} {closed} say={(text) => client.send({ kind: "say", text })}>
    {#each entries as entry (entry.key)}
      {#each linesOf(entry, model) as line, place (place)}
        <li class={line.tone}>
          {#if line.speaker}<b>{line.speaker}</b> <bdi>{line.text}</bdi>{:else}{line.text}{/if}
          {#if line.cards?.length}<Cards cards={line.cards} width="19px" />{/if}
        </li>
      {/each}
    {/each}
  </ChatBox>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }
  li.heading {
    margin-top: 8px;
    padding-top: 6px;
    border-top: 1px solid var(--raised);
    color: var(--text);
    font-weight: 600;
  }
  li.news {
    color: var(--pale-gold);
  }
  li.win {
    color: var(--good);
  }
</style>
