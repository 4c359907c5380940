// A live table as the components of game/ see it.
import type { CardSelection, Occupant, PlayerStatus, Scene } from "../game/scene";
import { t } from "../lib/i18n.svelte";
import type { LiveTable } from "./liveTable";
import type { TableModel } from "./tableModel.svelte";
import { clockOf } from "./turnClock";

export function liveScene({ model, log }: LiveTable, selection: CardSelection): Scene {
  return {
    get hand() {
      return model.hand;
    },
    get frame() {
      return model.frame;
    },
    get settled() {
      return model.settled;
    },
    get forPoints() {
      return !model.format.chips;
    },
    get tableName() {
      return model.table.settings.name;
    },
    selection,
    nameAt: (seat, hand) => model.nameAt(seat, hand),
    statusOf: (who) => ({ ...statusOf(who, model), said: log.justSaid(who.player) }),
  };
}

function statusOf(who: Occupant, model: TableModel): PlayerStatus {
  const player = model.table.players[who.player];
  const turn = model.turns.find((one) => one.player === player.id);
  const waiting = !who.view && model.table.in_hand;
  /** What was bought or corrected since the hand on show ended. */
  const pending = model.settled && model.format.chips ? player.stack - who.stack : 0;

  /** In a slow match everyone is, most of the time. */
  const offline = !player.online && !model.table.settings.slow;

  function absence(): string | undefined {
    if (player.invited) return t("status-invited");
    if (player.chair === null && !player.place) return t("status-left");
    return player.away ? t("status-away") : undefined;
  }

  function note(): string | undefined {
    if (offline) return t("status-offline");
    if (pending) return t(pending > 0 ? "status-buys" : "status-corrected");
    return waiting || (player.waits_for_blind && !who.view) ? t("status-waiting") : undefined;
  }

  return {
    toAct: Boolean(turn),
    clock: turn && !player.bot ? clockOf(turn, model) : undefined,
    program: player.program,
    offline,
    waiting,
    chipsPending: pending !== 0,
    absence: absence(),
    note: note(),
  };
}
