// Which sheet is open over the table.
import type { Settings } from "../../../protocol";

export type SheetName =
  | "menu"
  | "join"
  | "claim"
  | "invite"
  | "players"
  | "ledger"
  | "tournament"
  | "chat"
  | "rules"
  | "hands"
  | "result"
  | "figures"
  | "fair"
  | "hint"
  | "settings"
  | "preferences"
  | "device"
  | "rebuy"
  | "leave"
  | "end";

class Sheets {
  open = $state<SheetName>();
  /** The chair that was tapped, for the sheet that seats a player. */
  chair: number | null = null;

  /** Settings that were being edited when a turn called the host back to the table. */
  editedSettings: Settings | undefined;

  show(name: SheetName, chair: number | null = null): void {
    this.open = name;
    this.chair = chair;
  }

  close = (): void => {
    if (this.open === "settings") this.editedSettings = undefined;
    this.open = undefined;
  };

  /** Closes it, and keeps what was entered. */
  backToTurn = (): void => {
    this.open = undefined;
  };
}

export const sheets = new Sheets();
