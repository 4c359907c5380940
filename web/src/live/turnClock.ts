import type { Clock } from "../game/scene";
import type { Turn } from "../protocol";
import type { TableModel } from "./tableModel.svelte";

const URGENT_SECONDS = 10;

export function clockOf(turn: Turn | undefined, { now, table }: TableModel): Clock | undefined {
  if (!turn?.deadline || table.paused) return undefined;
  const banked = now > turn.deadline && turn.bank > 0;
  const [from, to] = banked ? [turn.deadline, turn.deadline + turn.bank] : [turn.starts, turn.deadline];
  const left = Math.max(0, to - Math.max(now, from));
  const urgent = banked || left <= URGENT_SECONDS;
  return { banked, urgent, seconds: Math.ceil(left), share: left / (to - from) };
}
