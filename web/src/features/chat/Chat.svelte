<!-- The chat, mixed with the log of the hands. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import { useLiveTable } from "../../live/liveTable";
  import ChatBox from "../../ui/ChatBox.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import LogLines from "./LogLines.svelte";
  import Reactions from "./Reactions.svelte";

  const { onreacted }: { onreacted?: () => void } = $props();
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
    <LogLines {entries} />
  </ChatBox>
  {#if !closed && prefs.reactions}<Reactions onsent={onreacted} />{/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    min-height: 0;
  }
</style>
