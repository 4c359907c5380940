// Which mistakes the player has had a second try at, in this tab.
import { loadFromTab, saveInTab } from "../../lib/tabStorage";

export function wasTried(key: string, decision: number): boolean {
  return Boolean(loadFromTab(`tried ${key} ${decision}`));
}

export function markTried(key: string, decision: number): void {
  saveInTab(`tried ${key} ${decision}`, true);
}
