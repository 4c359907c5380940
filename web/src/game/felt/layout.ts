// Where things go on the felt. All is placed on a stage of comfortable size, which is then scaled to fit.

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  /** `x` and `y` are the middle of the name plate; the cards stand above it. */
  bet: Point;
  button: Point;
}

export interface Layout {
  scale: number;
  width: number;
  height: number;
  upright: boolean;
  middle: Point;
  /** The first is at the bottom, and the rest follow clockwise. */
  spots: Spot[];
  /** The widths of an opponent's card, of a shared one and of one's own. */
  card: number;
  boardCard: number;
  /** The width of a shared card where there are two boards. */
  twoBoardsCard: number;
  ownCard: number;
  ownWidth: number;
  /** Whether there is room under the plates to name the hands. */
  roomy: boolean;
}

const HALF_PLATE = { x: 56, y: 18 };
const EDGE = HALF_PLATE.x + 4;

// By the number of opponents: how many sit on each side below the board, on each side above it, and on top.
const UPRIGHT = ["000", "001", "010", "011", "110", "111", "112", "211", "212", "213"];
// Likewise: on each side of the bottom seat, at each end, and on top.
const WIDE = ["000", "001", "002", "011", "012", "013", "112", "113", "122", "123"];

export function layOut(width: number, height: number, seats: number): Layout {
  return width > 1.15 * height ? wide(width, height, seats - 1) : upright(width, height, seats - 1);
}

function stage(width: number, height: number, needWidth: number, needHeight: number) {
  const scale = Math.min(width / needWidth, height / needHeight, 1.7);
  return { scale, width: width / scale, height: height / scale };
}

function spot(x: number, y: number, bet: Point, button: Point): Spot {
  return { x, y, bet: { x: x + bet.x, y: y + bet.y }, button: { x: x + button.x, y: y + button.y } };
}

function mirrored(left: Spot[], width: number): Spot[] {
  const flip = ({ x, y }: Point): Point => ({ x: width - x, y });
  return left.map((one) => ({ ...flip(one), bet: flip(one.bet), button: flip(one.button) })).reverse();
}

function topRow(count: number, width: number, y: number, step: number, drop: number): Spot[] {
  return Array.from({ length: count }, (_, place) => {
    const offset = (place - (count - 1) / 2) * step;
    const inward = offset > 0 ? -1 : 1;
    return spot(
      width / 2 + offset,
      y,
      { x: offset ? 8 * inward : 0, y: drop },
      { x: -45 * inward, y: drop - 1 },
    );
  });
}

function upright(realWidth: number, realHeight: number, opponents: number): Layout {
  const [below, above, top] = [...UPRIGHT[opponents]].map(Number);
  const roomy = below + above + Math.min(top, 1) < 3;
  const [card, boardCard, ownCard] = roomy ? [38, 54, 62] : [32, 46, 54];
  const [overPlate, label] = [HALF_PLATE.y + 1.17 * card, roomy ? 18 : 0];
  const row = overPlate + HALF_PLATE.y + 3 + label;
  const [topBand, boardBand, ownBand] = [top ? row + 22 : 0, 1.4 * boardCard + 32, 1.3 * ownCard + 60];
  const need = topBand + (above + below) * row + boardBand + ownBand + (below ? 0 : 24);
  const size = stage(realWidth, realHeight, 360, need);
  const gap = (size.height - need) / (above + below + 2 + (top ? 0 : 1));
  const x = Math.max(EDGE, size.width / 2 - 190);

  let y = top ? topBand + gap : gap;
  const column = (count: number): Spot[] =>
    Array.from({ length: count }, () => {
      y += row + gap;
      return spot(x, y - row - gap + overPlate, { x: 88, y: -22 }, { x: 68, y: 6 });
    });
  const upper = column(above);
  const middle = { x: size.width / 2, y: y + boardBand / 2 - (above ? gap / 2 : 0) };
  y += boardBand + gap / 2;
  const left = [...upper, ...column(below)].reverse();

  const own = spot(middle.x, size.height - 40, { x: 0, y: -1.3 * ownCard - 34 }, { x: -70, y: 0 });
  // The lowest side seats' bets are on that line, so one's own goes beside the plate.
  if (below) own.bet = { x: own.x + 96, y: own.y };
  const tops = topRow(top, size.width, overPlate + 2, top > 2 ? 118 : 150, 31 + label);
  const spots = [own, ...left, ...tops, ...mirrored(left, size.width)];
  const twoBoardsCard = Math.min(
    0.85 * boardCard,
    Math.max(boardCard / (roomy ? 1.55 : 1.9), (1.4 * boardCard + gap - 3) / 2.8),
  );
  return {
    ...size,
    upright: true,
    middle,
    spots,
    card,
    boardCard,
    twoBoardsCard,
    ownCard,
    ownWidth: 330,
    roomy,
  };
}

function wide(realWidth: number, realHeight: number, opponents: number): Layout {
  const [beside, ends, top] = [...WIDE[opponents]].map(Number);
  const roomy = realHeight > 420;
  const [card, boardCard, ownCard] = roomy ? [38, 50, 56] : [32, 42, 46];
  const size = stage(realWidth, realHeight, roomy ? 740 : 580, roomy ? 450 : 330);
  const [overPlate, label] = [HALF_PLATE.y + 1.17 * card, roomy ? 18 : 0];
  const reach = Math.min(size.width / 2 - EDGE - (roomy ? 14 : 0), 0.8 * size.height);
  const [high, low] = [overPlate + 4, size.height - 40];
  const middle = { x: size.width / 2, y: (high + low) / 2 - (roomy ? 8 : 18) };

  const left = Array.from({ length: ends }, (_, place) => {
    const y = middle.y + (roomy ? 26 : 34) - (place - (ends - 1) / 2) * (overPlate + 24 + label);
    // On a low screen, the next seat's bet lies where the lowest one's button would.
    const button = beside && !place && !roomy ? { x: -42, y: 30 } : { x: 68, y: 6 };
    return spot(middle.x - reach, y, { x: 88, y: -22 }, button);
  });
  if (beside)
    left.unshift(
      spot(
        middle.x - (roomy ? 200 : 176),
        low - 4,
        { x: roomy || ends < 2 ? 30 : 42, y: -overPlate - 14 },
        { x: 68, y: 4 },
      ),
    );
  const own = spot(middle.x, low, { x: 0, y: -1.3 * ownCard - 33 }, { x: -70, y: 0 });
  const tops = topRow(top, size.width, high, top > 2 ? 0.58 * reach : 0.7 * reach, 33 + label);
  const spots = [own, ...left, ...tops, ...mirrored(left, size.width)];
  return {
    ...size,
    upright: false,
    middle,
    spots,
    card,
    boardCard,
    twoBoardsCard: boardCard / 1.55,
    ownCard,
    ownWidth: roomy ? 262 : ends < 2 ? 226 : 196,
    roomy,
  };
}
