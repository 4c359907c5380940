import type { Turn } from "../protocol";
import type { Session } from "./session.svelte";

const URGENT_SECONDS = 10;

export interface Clock {
  /** Whether the turn's own time is up, and the time bank is running. */
  banked: boolean;
  urgent: boolean;
  seconds: number;
  /** How much of the time is left, from 1 to 0. */
  share: number;
}

export function clockOf(turn: Turn | undefined, { now, table }: Session): Clock | undefined {
  if (!turn?.deadline || table.paused) return undefined;
  const banked = now > turn.deadline && turn.bank > 0;
  const [from, to] = banked ? [turn.deadline, turn.deadline + turn.bank] : [turn.starts, turn.deadline];
  const left = Math.max(0, to - Math.max(now, from));
  const urgent = banked || left <= URGENT_SECONDS;
  return { banked, urgent, seconds: Math.ceil(left), share: left / (to - from) };
}
