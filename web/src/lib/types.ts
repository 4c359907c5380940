// Names for the unions that the generated protocol leaves unnamed.
import type { Act, AddBot, Do, Frame, Leg, Protocol, PushMessage, ToTournament } from "../protocol";

export type Command = Do["command"];
export type TournamentCommand = ToTournament["command"];
export type Action = Act["action"];
export type HandEvent = Frame["events"][number];
export type Incoming = Protocol["incoming"];
export type Outgoing = Protocol["outgoing"];
export type BotLevel = AddBot["level"];
export type PushKind = PushMessage["kind"];
export type Limit = NonNullable<Leg["limit"]>;

export const BOT_LEVELS: BotLevel[] = ["easy", "middle", "strong"];
export const LIMITS: Limit[] = ["no", "pot", "fixed"];
