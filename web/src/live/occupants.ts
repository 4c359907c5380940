import { t } from "../lib/i18n.svelte";
import type { PlayerInfo, SeatView, TableInfo, Turn, View } from "../protocol";
import type { Session } from "./session.svelte";

export interface Occupant {
  player: PlayerInfo;
  /** Where the player is in the hand on the table, if dealt in. */
  seat?: number;
  view?: SeatView;
  stack: number;
  turn?: Turn;
}

/** While a result is on show, a stack is what the hand left, and not what has been bought since. */
export function resultOnShow(table: TableInfo, view?: View): boolean {
  return !view?.for_points && table.stage === "playing" && table.can_deal && !table.paused;
}

/** Who is shown in each chair. A chair stays with the player who was dealt in there until the hand is over. */
export function occupants({ table, hand, view, turns, settled }: Session): Map<number, Occupant> {
  const found = new Map<number, Occupant>();
  const add = (chair: number, player: PlayerInfo, seat?: number): void => {
    const own = seat === undefined ? undefined : view?.seats[seat];
    const turn = turns.find((one) => one.player === player.id);
    const stack = own && (!settled || resultOnShow(table, view)) ? own.stack : player.stack;
    found.set(chair, { player, seat, view: own, turn, stack });
  };
  const inHand = (player: PlayerInfo): boolean => !settled && Boolean(hand?.players.includes(player.id));
  for (const player of table.players) if (player.chair !== null && !inHand(player)) add(player.chair, player);
  hand?.players.forEach((id, seat) => {
    const [player, chair] = [table.players[id], hand.chairs[seat]];
    const lingers = player.chair === null && !found.has(chair) && (table.can_deal || table.stage === "over");
    if (!settled || player.chair === chair || lingers) add(chair, player, seat);
  });
  return found;
}

/** Whose turn it is, in words. */
export function waitingFor(session: Session): string {
  const { turns } = session;
  return turns.length ? t("waiting-for", { name: session.nameOf(turns[0].player), count: turns.length }) : "";
}

export function canJoin({ table, player, me }: Session): boolean {
  const closed =
    table.stage === "over" || (table.stage === "playing" && table.settings.format === "freezeout");
  return !closed && !me.asked && (player?.chair ?? null) === null;
}
