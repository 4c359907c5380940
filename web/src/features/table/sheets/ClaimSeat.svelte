<!-- For one who had a seat here in another browser. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { nameOf } from "../../../lib/text";
  import { useLiveTable } from "../../../live/liveTable";
  import Avatar from "../../../ui/Avatar.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import { sheets } from "./sheets.svelte";

  const { model, client } = useLiveTable();

  async function claim(player: number): Promise<void> {
    if (await client.send({ kind: "claim", player })) sheets.close();
  }
</script>

<a class="button" href="/recover/t/{client.tableId}"><Icon name="key" />{t("enter-words")}</a>
<p class="quiet">{t("claim-hint")}</p>
{#each model.table.players.filter(({ bot }) => !bot) as player (player.id)}
  <button class="button player" onclick={() => claim(player.id)}>
    <Avatar who={player} size={28} /><span class="one-line">{nameOf(player)}</span>
  </button>
{/each}

<style>
  .player {
    justify-content: flex-start;
  }
</style>
