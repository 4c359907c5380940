// What the components of game/ draw. A live table and a replay each provide one.
import { createContext } from "svelte";
import { t } from "../lib/i18n.svelte";
import type { Frame, HandInfo, SeatView } from "../protocol";
import type { Pictured } from "../ui/faces";

export interface SeatNames {
  /** In the hand on the table, unless another is given. */
  nameAt(seat: number, hand?: HandInfo): string;
}

export interface Scene extends SeatNames {
  readonly hand: HandInfo | undefined;
  readonly frame: Frame | undefined;
  /** Whether the hand is over and booked. */
  readonly settled: boolean;
  /** Whether stacks count points, and not chips. */
  readonly forPoints: boolean;
  readonly tableName?: string;
  /** Only where the viewer can choose among their cards. */
  readonly selection?: CardSelection;
  /** Only where players have a state besides their cards. */
  statusOf?(who: Occupant): PlayerStatus;
}

/** A player as a chair shows them. */
export interface Occupant {
  player: number;
  name: string;
  picture: Pictured;
  /** Where the player is in the hand on the table, if dealt in. */
  seat?: number;
  view?: SeatView;
  stack: number;
}

export type DealtOccupant = Required<Occupant>;

export interface PlayerStatus {
  toAct?: boolean;
  clock?: Clock;
  program?: boolean;
  offline?: boolean;
  /** Whether a hand is being played without them. */
  waiting?: boolean;
  /** Whether chips are on their way to the stack, which then shows even if it is empty. */
  chipsPending?: boolean;
  /** Shown in place of the latest move. */
  absence?: string;
  /** Shown where there is no move to show. */
  note?: string;
  /** What they have just said. */
  said?: { id: number; text: string };
}

export interface Clock {
  /** Whether the turn's own time is up, and the time bank is running. */
  banked: boolean;
  urgent: boolean;
  seconds: number;
  /** How much of the time is left, from 1 to 0. */
  share: number;
}

/** The viewer's cards that can be chosen now, to be thrown or shown. */
export interface CardSelection {
  readonly selectable: string[];
  readonly selected: string[];
  /** The prompt that they answer, if any. */
  readonly prompt: number | undefined;
  toggle(card: string): void;
}

export const [useScene, provideScene] = createContext<Scene>();

/** No seat is the house. */
export function sideName(names: SeatNames, hand: HandInfo, seat: number | null): string {
  return seat === null ? t("the-house") : names.nameAt(seat, hand);
}
