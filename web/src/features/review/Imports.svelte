<!-- Sends the files that the person has chosen, one at a time, and says what came of each. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { request, type Answer } from "../../lib/api";
  import { isolated } from "../../lib/text";
  import type { Imported } from "../../protocol";
  import { fileFaultText } from "../history/fileFault";
  import { openedFile, type FileToKeep } from "../history/openedFile.svelte";
  import Progress from "./Progress.svelte";
  import { t } from "./text";

  const { onchange }: { onchange: () => void } = $props();
  const COUNTS = ["added", "doubles", "no_room", "without_me", "faults"] as const;

  let sent = $state.raw<{ one: FileToKeep; answer: Answer<Imported> }[]>([]);
  let sending = $state.raw<FileToKeep>();
  /** The name that they have picked, which is tried in the files after it too. */
  let player = "";

  $effect(() => {
    if (openedFile.toKeep.length && !sending) untrack(() => void send(openedFile.toKeep.splice(0, 1)[0]));
  });

  async function send(one: FileToKeep): Promise<void> {
    sending = one;
    const values = Object.entries({ name: one.file.name.slice(-200), player, encoding: one.encoding ?? "" });
    const query = new URLSearchParams(values.filter(([, value]) => value));
    const answer = await request<Imported>(`me/nights?${query}`, one.file);
    sent = [{ one, answer }, ...sent];
    sending = undefined;
    if (!openedFile.toKeep.length) onchange();
  }

  function pick(name: string): void {
    const again = sent.filter(({ answer }) => answer.value?.players.includes(name));
    player = name;
    sent = sent.filter((each) => !again.includes(each));
    openedFile.toKeep.push(...again.map(({ one }) => one));
  }
</script>

{#if sending}
  {const left = $derived(openedFile.toKeep.length)}
  <Progress
    text={t("reading-file", { name: isolated(sending.file.name), left })}
    done={sent.length / (sent.length + left + 1)}
  />
{/if}
{#each sent as each (each)}
  {const found = each.answer.value}
  <section class={["panel stack", { notice: found?.players.length }]} role="status">
    <b>{each.one.file.name}</b>
    {#if each.answer.fault}
      <p class="bad">{fileFaultText(each.answer.fault)}</p>
    {:else if found}
      {const counts = COUNTS.filter(
        (name) => found[name] && !(name === "without_me" && found.players.length),
      )}
      {#if counts.length && (found.left_out[0]?.hand !== null || found.faults > 1 || counts.length > 1)}
        <p>{counts.map((name) => t(`import-${name}`, { count: found[name] })).join(" ")}</p>
      {/if}
      {#each found.left_out as { file, hand, fault }, place (place)}
        {const where = $derived([
          file !== each.one.file.name && file,
          hand && t("hand-title", { number: hand }),
        ])}
        <p class={hand === null ? "bad" : "quiet"}>
          {[...where.filter(Boolean), fileFaultText(fault)].join(": ")}
        </p>
      {/each}
      {#if found.players.length}
        <p>{t("which-are-you")}</p>
        <div class="row wrap">
          {#each found.players as name, place (place)}
            <button class="button small" onclick={() => pick(name)}>{name}</button>
          {/each}
        </div>
      {:else if found.nights.length === 1}
        <a class="button primary" href="/hands/night/{found.nights[0]}">{t("review-this-night")}</a>
      {/if}
    {/if}
  </section>
{/each}

<style>
  section {
    gap: var(--space-3);
  }
</style>
