<!-- The controls under the table. It keeps its height from turn to turn, and grows only for a long result or list. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import { tableLink } from "../links";
  import { useSession } from "../session.svelte";
  import { Ahead } from "./ahead.svelte";
  import AheadTicks from "./AheadTicks.svelte";
  import { unshown } from "./picking";
  import Prompted from "./Prompted.svelte";
  import Recap from "./Recap.svelte";
  import Results from "./Results.svelte";
  import Standing from "./Standing.svelte";
  import Ticker from "./Ticker.svelte";

  const session = useSession();
  const ahead = new Ahead(session);
  const { asked, view, table, me, present } = $derived(session);

  async function reveal(): Promise<void> {
    const { hand, picked } = session;
    if (hand && (await session.send({ kind: "reveal", hand: hand.number, cards: picked })))
      session.picked = [];
  }
</script>

<div class="dock" role="group" aria-label={t("my-controls")} tabindex="-1" data-rest>
  {#if asked && present}
    <Recap />
    {#key asked.id}<Prompted {asked} />{/key}
  {:else}
    {#if table.stage === "waiting" && (me.host || present)}
      <p class="quiet">{t("invite-hint")}</p>
      {#await tableLink(session.id) then link}<ShareLink {link} code={false} />{/await}
    {:else if view?.awards.length}
      <Results {view} />
    {:else}
      <!-- At the top, away from where the buttons of a turn were and will be. -->
      {#if present && ahead.possible}<AheadTicks {ahead} />{/if}
      {#if present && table.settings.straddles && table.stakes.big_blind && table.stage === "playing"}
        <button
          class="button small straddle"
          aria-pressed={me.straddles}
          onclick={() => session.send({ kind: "straddle", on: !me.straddles })}
        >
          {t("straddle-next")}
        </button>
      {/if}
      <Recap />
      <Ticker />
    {/if}
    <Standing />
    {#if unshown(session).length && table.stage !== "over"}
      <button class="button small reveal" onclick={reveal}>
        {t("show-cards", { count: session.picked.length })}
      </button>
    {/if}
  {/if}
</div>

<style>
  .dock {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: flex-end;
    gap: 6px;
    width: min(100%, 560px);
    min-height: 140px;
    max-height: 70%;
    margin: 0 auto;
    padding: 2px 8px 8px;
  }
  .reveal,
  .straddle {
    flex: none;
    align-self: center;
    min-height: 32px;
  }
  @media (min-width: 700px) and (min-height: 700px) {
    .dock {
      min-height: 160px;
      padding-bottom: 20px;
    }
  }
  @media (max-height: 500px) and (min-width: 560px) {
    .dock {
      width: 250px;
      max-height: none;
      font-size: var(--type-label);
    }
  }
</style>
