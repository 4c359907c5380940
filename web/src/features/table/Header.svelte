<!-- The game, its limit and stakes, and what comes next. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { formatName, gameName, legName, stakesText } from "../../lib/text";
  import { useLiveTable } from "../../live/liveTable";
  import Icon from "../../ui/Icon.svelte";
  import FairnessButton from "../fairness/FairnessButton.svelte";
  import FairnessWarning from "../fairness/FairnessWarning.svelte";
  import { sheets } from "./sheets/sheets.svelte";
  import { useTableUi } from "./tableUi.svelte";

  const { chatButton }: { chatButton: boolean } = $props();
  const { model, log, client } = useLiveTable();
  const ui = useTableUi();
  const { leg, settings, stakes, tournament } = $derived(model.table);

  const title = $derived(gameName(leg?.game ?? settings.game));
  const details = $derived([
    leg?.limit && t(`limit-${leg.limit}`),
    stakesText(stakes) || formatName(settings.format),
  ]);

  const coming = $derived.by(() => {
    const { leg_hands_left, next_leg, rise, hands_left, in_hand, bomb_pot_due, next_settings, stage } =
      model.table;
    if (stage === "over") return [t("finished")];
    const found: string[] = [];
    if (tournament?.play.hand_for_hand) found.push(t("hand-for-hand"));
    else if (
      tournament &&
      !tournament.standing.registration_open &&
      tournament.standing.left === tournament.standing.paid + 1
    )
      found.push(t("bubble"));
    if (leg_hands_left !== null && next_leg) found.push(gameName(settings.game));
    if (hands_left !== null)
      found.push(t(hands_left || !in_hand ? "hands-left" : "extra-hand", { count: hands_left }));
    if (leg_hands_left !== null && hands_left !== 0) {
      const game = next_leg ? legName(next_leg) : gameName(settings.game);
      found.push(t("next-game", { count: leg_hands_left, game }));
    }
    if (rise && tournament?.play.phase !== "last-hands") {
      const minutes = Math.max(0, Math.ceil((rise.seconds_left ?? (rise.at ?? 0) - model.now) / 60));
      const args = { stakes: stakesText(rise.stakes), count: rise.hands ?? minutes };
      found.push(t(rise.hands === null && minutes ? "rise-in-minutes" : "rise-in-hands", args));
    }
    if (bomb_pot_due) found.push(t("bomb-pot-next"));
    if (next_settings) found.push(t("settings-next"));
    if (model.table.waiting.length) found.push(t("in-line", { count: model.table.waiting.length }));
    return found;
  });

  const unread = $derived(log.chat.filter(({ key }) => key > ui.chatRead).length);
  $effect(() => {
    if (sheets.open === "chat") ui.chatRead = log.chat.at(-1)?.key ?? -1;
  });
</script>

<header>
  <div class="bar">
    <button class="icon-button" aria-label={t("menu")} onclick={() => sheets.show("menu")}>
      <Icon name="menu" />
    </button>
    <div class="title grow">
      <h1 style:--letters={title.length}>{title}</h1>
      <p>{details.filter(Boolean).join(" · ")}</p>
    </div>
    {#if model.me.hints && model.own}
      <button
        class="icon-button"
        aria-label={t("sheet-hint")}
        disabled={!model.asked}
        onclick={() => sheets.show("hint")}
      >
        <Icon name="bulb" />
      </button>
    {/if}
    <FairnessButton fairness={client.fairness} onopen={() => sheets.show("fair")} />
    <button class="icon-button" aria-label={t("rules")} onclick={() => sheets.show("rules")}>
      <Icon name="help" />
    </button>
    {#if chatButton}
      <button
        class={["icon-button", { unread }]}
        aria-label={t("chat")}
        data-unread={Math.min(9, unread)}
        onclick={() => sheets.show("chat")}
      >
        <Icon name="chat" />
      </button>
    {/if}
  </div>
  {#if coming.length || tournament}
    <ul>
      {#if tournament}
        {const { standing, play, ranks } = $derived(tournament)}
        {const rank = $derived(model.player && ranks[model.player.id])}
        <li>
          <button onclick={() => sheets.show("tournament")}>
            {play.final ? t("final-table") : t("table-number", { number: tournament.table })} ·
            {t("level-number", { number: model.table.level + 1 })} ·
            {t(rank ? "my-rank" : "players-remain", { rank: rank ?? 0, left: standing.left })} ›
          </button>
        </li>
      {/if}
      {#each coming as text (text)}<li>{text}</li>{/each}
    </ul>
  {/if}
  <FairnessWarning fairness={client.fairness} onopen={() => sheets.show("fair")} />
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .bar {
    display: flex;
    flex: 1 1 340px;
    align-items: center;
    min-height: 48px;
    padding: 0 var(--space-1);
  }
  .title {
    line-height: 1.2;
  }
  h1 {
    font-size: clamp(var(--type-small), 1.55 * (100vw - 204px) / var(--letters), var(--type-body));
  }
  p {
    color: var(--quiet);
    font-size: var(--type-small);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    padding: 0 var(--space-4) var(--space-1);
  }
  li {
    padding: 1px var(--space-4);
    border-radius: var(--radius-small);
    background: var(--raised);
    color: var(--pale-gold);
    font-size: var(--type-small);
  }
  .unread::after {
    content: attr(data-unread);
    position: absolute;
    top: 4px;
    right: 2px;
    width: 16px;
    border-radius: 50%;
    background: var(--gold-fill);
    color: var(--on-gold);
    font-size: var(--type-tiny);
    font-weight: 800;
    line-height: 16px;
  }
  @media (min-width: 700px) and (min-height: 560px) {
    .bar {
      min-height: 60px;
      padding: 0 var(--space-4);
      gap: var(--space-2);
    }
    h1 {
      font-size: var(--type-title);
    }
    p,
    li {
      font-size: var(--type-label);
    }
  }
</style>
