<!-- The chat, mixed with the log of the hands. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { loadFromTab, saveInTab } from "../../lib/tabStorage";
  import { useLiveTable } from "../../live/liveTable";
  import { linesOf } from "../../live/logText";
  import Cards from "../../ui/cards/Cards.svelte";
  import Icon from "../../ui/Icon.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";

  const { model, log, client } = useLiveTable();
  let shown = $state<"all" | "chat">("all");
  // A half-typed message outlives the sheet, and a reload.
  let text = $state(loadFromTab<string>(`chat ${client.tableId}`) ?? "");
  $effect(() => saveInTab(`chat ${client.tableId}`, text));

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

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text;
    text = "";
    if (typed.trim() && !(await client.send({ kind: "say", text: typed }))) text ||= typed;
  }
</script>

<div class="panel">
  <RadioGroup
    label={t("chat")}
    hideLabel
    options={["all", "chat"] as const}
    text={(which) => t(`log-show-${which}`)}
    bind:value={shown}
  />
  <!-- Reversed, a scroller rests at its end and stays there as lines are added. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" role="region" aria-label={t("sheet-chat")} tabindex="0">
    <ol>
      {#each entries as entry (entry.key)}
        {#each linesOf(entry, model) as line, place (place)}
          <li class={line.tone}>
            {#if line.speaker}<b>{line.speaker}</b> <bdi>{line.text}</bdi>{:else}{line.text}{/if}
            {#if line.cards?.length}<Cards cards={line.cards} width="19px" />{/if}
          </li>
        {/each}
      {/each}
    </ol>
  </div>
  <form class="row" onsubmit={send}>
    <input
      maxlength="300"
      autocomplete="off"
      enterkeyhint="send"
      aria-label={t("chat-message")}
      placeholder={closed || t("chat-message")}
      disabled={Boolean(closed)}
      bind:value={text}
    />
    <button class="icon-button" aria-label={t("chat-send")} disabled={Boolean(closed)}>
      <Icon name="send" />
    </button>
  </form>
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }
  .scroller {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    overflow: hidden auto;
  }
  li {
    padding: 2px 0;
    color: var(--quiet);
    font-size: var(--type-label);
    overflow-wrap: anywhere;
  }
  .heading {
    margin-top: 8px;
    padding-top: 6px;
    border-top: 1px solid var(--raised);
    color: var(--text);
    font-weight: 600;
  }
  .chat {
    margin: 3px 0;
    padding: 5px 10px;
    overflow: hidden;
    border-radius: var(--radius-small);
    background: var(--raised);
    color: var(--text);
    font-size: var(--type-label);
  }
  bdi {
    white-space: pre-wrap;
  }
  b {
    color: var(--gold);
  }
  .news {
    color: var(--pale-gold);
  }
  .win {
    color: var(--good);
  }
</style>
