// Who is shown where at a live table, where players come and go during a hand.
import type { DealtOccupant, Occupant } from "../game/scene";
import { t } from "../lib/i18n.svelte";
import { nameOf } from "../lib/text";
import type { HandInfo, PlayerInfo, View } from "../protocol";
import type { TableModel } from "./tableModel.svelte";

/** While a result is on show, a stack is what the hand left, and not what has been bought since. */
function showsHandStacks({ table, view, settled }: TableModel): boolean {
  return !settled || (!view?.for_points && table.stage === "playing" && table.can_deal && !table.paused);
}

/** By chair. A chair stays with the player who was dealt in there until the hand is over. */
export function occupants(model: TableModel): Map<number, Occupant> {
  const { table, hand, view, settled } = model;
  const found = new Map<number, Occupant>();
  const add = (chair: number, player: PlayerInfo, seat?: number): void => {
    const own = seat === undefined ? undefined : view?.seats[seat];
    const stack = own && showsHandStacks(model) ? own.stack : player.stack;
    found.set(chair, { player: player.id, name: nameOf(player), picture: player, seat, view: own, stack });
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

/** By seat, those in the hand on the table, whether or not they still have a chair. */
export function dealtIn(model: TableModel, hand: HandInfo, view: View): DealtOccupant[] {
  return view.seats.map((own, seat) => {
    const player = model.table.players[hand.players[seat]];
    const running = view.for_points ? player.stack + own.points : own.stack;
    const stack = showsHandStacks(model) ? running : player.stack;
    return { player: player.id, name: nameOf(player), picture: player, seat, view: own, stack };
  });
}

/** Whose turn it is, in words. */
export function waitingFor(model: TableModel): string {
  const { turns } = model;
  return turns.length ? t("waiting-for", { name: model.nameOf(turns[0].player), count: turns.length }) : "";
}
