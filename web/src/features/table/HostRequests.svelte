<!-- The oldest request that waits for the host, or a player's request to replace the host. -->
<script lang="ts">
  import { duration } from "../../lib/dates";
  import { t } from "../../lib/i18n.svelte";
  import { play } from "../../lib/sounds";
  import { isolated } from "../../lib/text";
  import { useLiveTable } from "../../live/liveTable";

  const { model, client } = useLiveTable();
  const request = $derived(model.me.requests.at(0));
  const waiting = $derived(request?.id);

  $effect(() => {
    if (waiting !== undefined) play("news");
  });
</script>

<!-- Each request has buttons of its own, so that a second tap cannot answer the next. -->
<div data-unasked>
  {#each request ? [request] : [] as { id, what, name, amount, replaces } (id)}<div
      class="row request"
      role="status"
    >
      <p class="grow">
        {t(replaces === null ? `request-${what}` : "request-bots-seat", {
          name: isolated(name),
          amount,
          bot: replaces === null ? "" : model.nameOf(replaces),
        })}
      </p>
      <button
        class="button small fixed"
        onclick={() => client.send({ kind: "answer", request: id, yes: false })}
      >
        {t("no")}
      </button>
      <button
        class="button small primary fixed"
        onclick={() => client.send({ kind: "answer", request: id, yes: true })}
      >
        {t("allow")}
      </button>
    </div>{/each}
  {#if model.table.takeover && model.inCompany}
    {const { player, allowed_at } = $derived(model.table.takeover)}
    {const minutes = $derived(Math.max(0, Math.ceil((allowed_at - model.now) / 60)))}
    <div class="row request">
      <p class="grow">
        {t("takeover-waits", { name: model.nameOf(player), minutes, time: duration(60 * minutes) })}
      </p>
      <button class="button small fixed" onclick={() => client.send({ kind: "take-over", on: false })}>
        {t(player === model.me.player ? "cancel" : "takeover-object")}
      </button>
      {#if !minutes}
        <button
          class="button small primary fixed"
          onclick={() => client.send({ kind: "take-over", on: true })}
        >
          {t("takeover-finish")}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .request {
    margin: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: var(--type-label);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
