// What the controls need to know of the viewer's turn. A live table and a second try each provide it.
import type { Asked, HandInfo, SeatView, View } from "../protocol";

export interface Turn {
  readonly hand: HandInfo | undefined;
  readonly view: View | undefined;
  readonly own: SeatView | undefined;
  readonly asked: Pick<Asked, "id" | "prompt"> | undefined;
  /** Whether an answer is on its way. */
  readonly answering: boolean;
  readonly settled: boolean;
}
