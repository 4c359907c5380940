// What this browser remembers for its owner.
import type { Settings } from "../protocol";
import type { BotLevel, PushKind } from "./types";

export type Language = "en" | "ru";

const KEY = "vabank";

const usual = {
  language: (navigator.language.startsWith("ru") ? "ru" : "en") as Language,
  name: "",
  theme: "dark" as "dark" | "light" | "auto",
  felt: "green",
  cardBack: "red",
  fourColours: false,
  inBigBlinds: false,
  /** For the first round of betting, and for later ones. */
  betSizes: [
    ["50%", "75%", "100%"],
    ["50%", "75%", "100%"],
  ],
  bubbles: true,
  reactions: true,
  sortBySuit: false,
  sound: true,
  hotkeys: true,
  muckLosers: true,
  botGame: "holdem",
  botLevel: "middle" as BotLevel,
  lastSettings: null as Settings | null,
  challenge: { game: "ofc-pineapple", hands: 10 as number | null, seconds: 86400 as number | null },
  /** The kinds of push messages that this browser has asked for; null while they are off. */
  push: null as PushKind[] | null,
  pushOffered: false,
};

function saved(): Partial<typeof usual> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const prefs = $state({ ...usual, ...saved() });

export function savePrefs(): void {
  const text = JSON.stringify(prefs);
  try {
    localStorage.setItem(KEY, text);
  } catch {
    // Private windows may refuse; the choices then last until the page closes.
  }
}
