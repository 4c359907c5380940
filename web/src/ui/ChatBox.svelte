<!-- Lines that scroll, over a field to write in. It fills a column of flex items. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { loadFromTab, saveInTab } from "../lib/tabStorage";
  import Icon from "./Icon.svelte";

  interface Props {
    id: string;
    /** Why I cannot write; empty if I can. */
    closed: string;
    say: (text: string) => Promise<boolean>;
    /** List items. A message has the class `chat`. */
    children: Snippet;
  }
  const { id, closed, say, children }: Props = $props();

  // A half-typed message outlives the sheet, and a reload.
  // svelte-ignore state_referenced_locally
  let text = $state(loadFromTab<string>(`chat ${id}`) ?? "");
  $effect(() => saveInTab(`chat ${id}`, text));

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text;
    text = "";
    if (typed.trim() && !(await say(typed))) text ||= typed;
  }
</script>

<!-- Reversed, a scroller rests at its end and stays there as lines are added. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="region" aria-label={t("sheet-chat")} tabindex="0">
  <ol>{@render children()}</ol>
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

<style>
  .scroller {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    overflow: hidden auto;
  }
  :where(ol) :global(li) {
    padding: var(--space-1) 0;
    color: var(--quiet);
    font-size: var(--type-label);
    overflow-wrap: anywhere;
  }
  :where(ol) :global(.chat) {
    margin: var(--space-1) 0;
    padding: var(--space-2) var(--space-4);
    overflow: hidden;
    border-radius: var(--radius-small);
    background: var(--raised);
    color: var(--text);
    font-size: var(--type-label);
  }
  :where(ol) :global(bdi) {
    white-space: pre-wrap;
  }
  :where(ol) :global(b) {
    color: var(--gold);
  }
</style>
