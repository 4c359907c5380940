<script lang="ts">
  import { isolated } from "../../lib/text";
  import type { TournamentInfo } from "../../protocol";
  import ChatBox from "../../ui/ChatBox.svelte";
  import { t } from "./text";
  import type { TournamentModel } from "./tournamentModel.svelte";

  const { model, info }: { model: TournamentModel; info: TournamentInfo } = $props();
</script>

<div>
  <ChatBox
    id={info.id}
    closed={info.me.may_chat ? "" : t("chat-for-entrants")}
    say={(text) => model.send({ kind: "say", text })}
  >
    {#each info.chat as { id, name, text } (id)}
      <li class="chat"><b>{isolated(name) || t("organiser")}</b> <bdi>{text}</bdi></li>
    {/each}
  </ChatBox>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    height: min(360px, 60vh);
  }
</style>
