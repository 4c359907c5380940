// Puts the events of a hand into words.
import { t } from "../lib/i18n.svelte";
import { cardName, cardsText, gameName, handName, signed } from "../lib/text";
import type { HandEvent } from "../lib/types";
import type { Awarded, Frame, HandInfo, Row } from "../protocol";
import { fullName, madeOn } from "./handNames";
import { sideName, type SeatNames } from "./scene";

export interface LogLine {
  text: string;
  cards?: string[];
  tone?: "heading" | "chat" | "news" | "win";
  speaker?: string;
  /** Whose move it tells of. */
  actor?: string;
}

export interface EventContext {
  hand: HandInfo;
  /** The rows of that hand's game. */
  rows: Row[];
  /** For a pot that is won, whose line names it among the others. */
  frame?: Frame;
  /** Whether the room made this move, because the clock ran out. */
  timedOut: boolean;
}

export function eventLines(event: HandEvent, context: EventContext, names: SeatNames): LogLine[] {
  const lines = describe(event, context, names);
  return context.timedOut
    ? lines.map((line) => ({ ...line, text: t("log-timed-out", { move: line.text }) }))
    : lines;
}

export function plainText({ speaker, text, cards }: LogLine): string {
  return [speaker && `${speaker}:`, text, cards && cardsText(cards)].filter(Boolean).join(" ");
}

/** A screen reader skips the suits' signs, or reads them in its own language. */
export function spokenText({ cards, ...line }: LogLine): string {
  const text = plainText(line);
  return cards?.length ? `${text.replace(/:$/, "")}: ${cards.map(cardName).join(", ")}` : text;
}

/** Which part of which pot, such as "Side pot 1, low". */
export function potName({ pot, half, run, shares }: Awarded, pots: number, runs: number): string {
  const name = pot ? t("side-pot", { number: pot }) : t(pots > 1 ? "main-pot" : "pot");
  return [name, runs > 1 && shares[0].made && t("run", { number: run + 1 }), half && t(`half-${half}`)]
    .filter(Boolean)
    .join(", ");
}

function describe(event: HandEvent, { hand, rows, frame }: EventContext, names: SeatNames): LogLine[] {
  const nameAt = (seat: number | null): string => sideName(names, hand, seat);
  const name = "seat" in event ? nameAt(event.seat) : "";
  const line = (key: string, args = {}, cards?: string[]): LogLine[] => [
    { text: t(key, { name, ...args }), cards, actor: name },
  ];
  const known = (cards: string[]): string[] => cards.filter((card) => card !== "??");
  const byRow = (key: string, layout: string[][]): LogLine[] =>
    layout.flatMap((cards, row) =>
      cards.length ? line(key, { row: t(`row-${rows[row].name}.inline`) }, cards) : [],
    );
  switch (event.kind) {
    case "started":
      return [{ text: t("log-hand", { number: hand.number, game: gameName(event.game) }), tone: "heading" }];
    case "posted":
      return event.what === "ante"
        ? []
        : line("log-posted", { what: t(`move-${event.what}.long`), amount: event.amount });
    case "dealt": {
      const cards = known([...event.down, ...event.up]);
      return cards.length ? line("log-dealt", {}, cards) : [];
    }
    case "board":
      return line(event.run ? "log-second-board" : "log-board", {}, event.cards);
    case "called":
      return line(event.amount ? "log-call" : "log-check", { amount: event.amount });
    case "raised":
      return line(`log-${event.how}`, { amount: event.to });
    case "returned":
      return line("log-returned", { amount: event.amount });
    case "discarded":
      return line(
        event.replaced ? "log-drew" : "log-threw",
        { count: event.cards.length },
        known(event.cards),
      );
    case "shown":
      return line("log-shown", {}, event.cards);
    case "chose":
      return event.about === "run-it-twice" ? line(`log-run-${event.option}`) : [];
    case "folded":
    case "mucked":
    case "reshuffled":
      return line(`log-${event.kind}`);
    case "ran-twice":
      return line(event.double ? "log-double-board" : "log-ran-twice");
    case "rabbit":
      return line("log-rabbit", {}, event.cards);
    case "bounty":
      return line("log-bounty", { amount: event.net[event.seat] });
    case "awarded":
      return event.shares.map(({ seat, amount, made }) => {
        const pot = potName(event, frame?.view.pots.length ?? 1, frame?.view.boards.length ?? event.run + 1);
        const args = { name: nameAt(seat), amount, pot };
        const rivals = frame ? madeOn(frame, event.run).flat() : [];
        const text = made ? t("log-won-with", { ...args, hand: fullName(made, rivals) }) : t("log-won", args);
        return { text, cards: made?.cards, tone: "win" };
      });
    case "placed":
      return event.rows.flat().includes("??") ? line("log-placed-down") : byRow("log-placed", event.rows);
    case "rows-shown":
      return byRow("log-row-shown", event.rows);
    case "scored": {
      if (event.fouled) return line("log-fouled");
      const hands = event.rows.flatMap(({ made }) => (made ? handName(made) : [])).join(" / ");
      return [
        ...line("log-scored", { hands, royalties: event.royalties }),
        ...(event.fantasyland ? line("log-fantasyland", { count: event.fantasyland }) : []),
      ];
    }
    case "settled": {
      const change = signed(event.against === null ? event.chips : event.points);
      return line("log-settled", { other: nameAt(event.against), change });
    }
    default:
      return [];
  }
}
