import type { HandInfo, PlayerInfo, View } from "../../../protocol";
import { occupants, resultOnShow, type Occupant } from "../../../live/occupants";
import type { Session } from "../../../live/session.svelte";

export type Dealt = Required<Omit<Occupant, "turn">> & Pick<Occupant, "turn">;

/** Those dealt in, clockwise from me; for one who looks on, from the first chair, so that nobody moves about. */
export function dealtIn(session: Session, hand: HandInfo, view: View): Dealt[] {
  const first = view.seat ?? hand.chairs.indexOf(Math.min(...hand.chairs));
  return view.seats.map((_, place) => {
    const seat = (first + place) % view.seats.length;
    const [player, own] = [session.table.players[hand.players[seat]], view.seats[seat]];
    const running = view.for_points ? player.stack + own.points : own.stack;
    const turn = session.turns.find((one) => one.player === player.id);
    return {
      player,
      seat,
      view: own,
      turn,
      stack: session.settled && !resultOnShow(session.table, view) ? player.stack : running,
    };
  });
}

/** Those who have a chair and no cards. */
export function notDealtIn(session: Session, hand: HandInfo): PlayerInfo[] {
  return [...occupants(session).values()]
    .map(({ player }) => player)
    .filter(({ id }) => !hand.players.includes(id));
}
