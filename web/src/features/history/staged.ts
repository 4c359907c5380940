// A session with no socket, so that a past hand is drawn by the table's own components.
import type { PlayerInfo, Replay, TableInfo } from "../../protocol";
import { USUAL } from "../settings/presets";
import { Session } from "../../live/session.svelte";

/** `today` has the table's players as they are now, which tells the bots. A file has none. */
export function stage(id: string, { hand, names, leg, frames }: Replay, today: PlayerInfo[]): Session {
  const session = new Session(id, false);
  const players = Array.from({ length: Math.max(...hand.players) + 1 }, (_, player): PlayerInfo => {
    const seat = hand.players.indexOf(player);
    const standing = { program: false, host: false, online: true, away: false, muted: false, place: null };
    return {
      id: player,
      name: names[seat] ?? "",
      bot: today[player]?.bot ?? null,
      chair: hand.chairs[seat] ?? null,
      ...standing,
      removed: false,
      owes_blind: false,
      waits_for_blind: false,
      stack: 0,
      bought: 0,
      buying: 0,
      hands: 0,
      fantasylands: {},
    };
  });
  const table: TableInfo = {
    settings: { ...USUAL, ...leg, format: frames[0].view.for_points ? "points" : "cash" },
    next_settings: null,
    stage: "over",
    paused: false,
    in_hand: true,
    can_deal: false,
    players,
    house: 0,
    leg,
    leg_hands_left: null,
    next_leg: null,
    stakes: {
      small_blind: 0,
      big_blind: 0,
      small_bet: 0,
      big_bet: 0,
      ante: 0,
      bring_in: 0,
      point: 0,
      stake: 0,
    },
    level: 0,
    rise: null,
    risen_settings: null,
    hands_played: hand.number - 1,
    hands_left: null,
    last_hand_called: false,
    bomb_pot_due: false,
  };
  session.table = table;
  session.me = {
    player: null,
    host: false,
    straddles: false,
    hints: false,
    asked: null,
    refused: null,
    requests: [],
  };
  session.hand = hand;
  session.frame = frames[0];
  return session;
}
