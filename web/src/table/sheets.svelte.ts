// Which sheet is open over the table.
export type SheetName =
  | "menu"
  | "join"
  | "invite"
  | "players"
  | "ledger"
  | "chat"
  | "rules"
  | "hands"
  | "figures"
  | "fair"
  | "hint"
  | "settings"
  | "preferences"
  | "device"
  | "rebuy"
  | "leave";

class Sheets {
  open = $state<SheetName>();
  /** The chair that was tapped, for the sheet that seats a player. */
  chair: number | null = null;

  show(name: SheetName, chair: number | null = null): void {
    this.open = name;
    this.chair = chair;
  }

  close = (): void => {
    this.open = undefined;
  };
}

export const sheets = new Sheets();
