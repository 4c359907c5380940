<!-- The table of every game that is not played in rows. It draws what the view holds, and knows no game. -->
<script lang="ts">
  import DealerButton from "../../ui/cards/DealerButton.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { canJoin, occupants } from "../../live/occupants";
  import { useSession } from "../../live/session.svelte";
  import { sheets } from "../../features/table/sheets/sheets.svelte";
  import { watchAllInOdds } from "../../live/allInOdds.svelte";
  import Bets from "./Bets.svelte";
  import { layOut } from "./layout";
  import PotAndBoard from "./PotAndBoard.svelte";
  import Seat from "./Seat.svelte";

  const session = useSession();
  const shareOf = watchAllInOdds(session);
  let width = $state(0);
  let height = $state(0);

  const seated = $derived(occupants(session));
  const bottom = $derived.by(() => {
    const { hand, view, player } = session;
    const dealtAt = view?.seat == null ? undefined : hand?.chairs[view.seat];
    return (session.settled ? (player?.chair ?? dealtAt) : (dealtAt ?? player?.chair)) ?? 0;
  });
  // Empty chairs would only take room from the cards of one who is playing.
  const chairs = $derived.by(() => {
    const open = session.table.stage === "waiting" || canJoin(session) || !seated.size;
    const empty = open ? Array(session.table.settings.seats).keys() : [];
    const place = (chair: number): number => (chair < bottom ? chair + 100 : chair);
    return [...new Set([...seated.keys(), ...empty])].sort((one, other) => place(one) - place(other));
  });
  const layout = $derived(layOut(width, height, chairs.length));
  const spots = $derived(new Map(chairs.map((chair, place) => [chair, layout.spots[place]])));

  // A button on an empty chair is shown with the player who acts last, and so stands for it.
  const button = $derived(
    session.hand?.button == null ? undefined : spots.get(session.hand.chairs.at(-1) ?? -1)?.button,
  );
  const winning = $derived.by(() => {
    const awards = session.view?.awards ?? [];
    const shown = session.settled ? awards : awards.slice(-1);
    return shown.flatMap((award) => award.shares.flatMap((share) => share.made?.cards ?? []));
  });
</script>

<div class="area" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width && height}
    <div
      class="stage"
      style:width="{layout.width}px"
      style:height="{layout.height}px"
      style:scale={layout.scale}
    >
      <div
        class={["felt", { upright: layout.upright }]}
        style:--end="{Math.min(...layout.spots.map(({ x }) => x), 110)}px"
      ></div>
      <PotAndBoard {layout} {winning} />
      {#each spots as [chair, spot] (chair)}
        {const who = $derived(seated.get(chair))}
        <div class="spot" style:translate="{spot.x}px {spot.y}px">
          {#if who}
            <Seat
              {who}
              {spot}
              {layout}
              {winning}
              own={spot === layout.spots[0]}
              hasButton={spot.button === button}
            />
          {:else if canJoin(session)}
            <button class="empty" onclick={() => sheets.show("join", chair)}>{t("sit-here")}</button>
          {:else if session.me.host}
            <button
              class="empty"
              onclick={() => session.send({ kind: "add-bot", level: prefs.botLevel, chair })}
            >
              {t("bot-here")}
            </button>
          {:else}
            <span class="empty">{t("empty-chair")}</span>
          {/if}
        </div>
      {/each}
      {#if button}
        <div class="spot" aria-hidden="true" style:translate="{button.x}px {button.y}px">
          <div class="marker"><DealerButton /></div>
        </div>
      {/if}
      <Bets {shareOf} {seated} {spots} middle={layout.middle} />
    </div>
  {/if}
  {#if session.live && session.table.hands_played}
    <button
      class="icon-button last-result"
      aria-label={t("sheet-result")}
      title={t("sheet-result")}
      onclick={() => sheets.show("result")}
    >
      <Icon name="cup" />
    </button>
  {/if}
</div>

<style>
  .area {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }
  .last-result {
    position: absolute;
    right: 2px;
    bottom: 0;
    height: 36px;
  }
  .stage {
    position: absolute;
    font-size: var(--type-note);
    transform-origin: 0 0;
    user-select: none;
  }
  .felt {
    position: absolute;
    inset: 52px calc(var(--end) - 14px) 44px;
    border-radius: 999px;
    background: radial-gradient(ellipse, var(--cloth));
    box-shadow: var(--rail);
  }
  .felt::after {
    content: "";
    position: absolute;
    inset: 26px;
    border: 1px solid var(--hairline);
    border-radius: inherit;
  }
  .upright {
    inset: 44px max(22px, 50% - 225px) 44px;
    border-radius: 150px;
  }
  .spot {
    position: absolute;
    top: 0;
    left: 0;
    transition: translate 0.4s;
  }
  .empty,
  .marker {
    position: absolute;
    display: grid;
    place-items: center;
    translate: -50% -50%;
  }
  .empty {
    width: 96px;
    height: 40px;
    border: 1.5px dashed var(--faint);
    border-radius: 20px;
    background: var(--veil);
    color: var(--on-cloth);
  }
  button.empty:hover {
    border-color: var(--gold);
    color: var(--gold);
  }
  .marker {
    font-size: var(--type-small);
  }
</style>
