// The address of a spot on the odds page, or in the open-face adviser.
import { GAMES } from "../../lib/catalogue";
import type { Chances, Replay, View } from "../../protocol";

const known = (cards: string[]): string => cards.filter((card) => card !== "??").join("");
const rowsText = (rows: string[][]): string => rows.map(known).join("/");

/** Between two spots, as in the middle of a draw, it is the earlier one's. */
export function calculatorLink({ frames, chances }: Replay, step: number): string | undefined {
  for (let at = step; at >= 0; at--) {
    const link = linkTo(frames[at].view, chances[at]);
    if (link) return link;
  }
}

function linkTo(view: View, chances: Chances | null): string | undefined {
  const query =
    GAMES.get(view.game)?.family === "ofc" ? turnQuery(view) : chances && oddsQuery(view, chances);
  return query
    ? `/odds/${view.game}?${new URLSearchParams(query).toString().replaceAll("%2F", "/")}`
    : undefined;
}

function oddsQuery(view: View, { hands, board, second_board, dead, seats }: Chances): string[][] {
  const draws = (GAMES.get(view.game)?.draws ?? 0) - view.seats[seats[0]].drew.length;
  // The page has one board, so of two it opens the first.
  const rest = Object.entries({
    board,
    dead: dead + (second_board ?? ""),
    draws: draws > 1 ? String(draws) : "",
  });
  return [...hands.map((hand) => ["hand", hand]), ...rest.filter(([, value]) => value)];
}

/** Of the seat whose new cards the viewer knows. */
function turnQuery(view: View): string[][] | undefined {
  const own = view.seats.find(({ down }) => known(down));
  if (!own || view.result) return undefined;
  if (own.fantasyland) return Object.entries({ mode: "fantasyland", cards: known(own.down) });
  const others = view.seats.filter((seat) => seat !== own).map(({ rows }) => ["other", rowsText(rows)]);
  return [["turn", known(own.down)], ["rows", rowsText(own.rows)], ...others, ["dead", known(own.thrown)]];
}
