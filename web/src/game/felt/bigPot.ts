import type { View } from "../../protocol";

const [IN_BLINDS, IN_FIXED_BETS] = [40, 12];

/** By all that was put in, so that it still holds once the pot is paid. */
export function isBigPot({ seats, limit, unit }: View): boolean {
  const paid = seats.reduce((sum, seat) => sum + seat.paid, 0);
  return paid >= unit * (limit === "fixed" ? IN_FIXED_BETS : IN_BLINDS);
}
