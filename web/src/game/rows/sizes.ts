// How large cards can be in the room that there is. All figures are pixels.

export interface Size {
  card: number;
  /** From one card's left edge to the next one's: less than `card` where they overlap. */
  pitch: number;
}

const TALL = 1.4;
const APART = 1.07;
/** The least of a card that shows its index. */
const INDEX = 0.68;
const PLATE = { width: 112, height: 42, slim: 19 };
/** Rather than cards narrower than this, plates get one line. */
const LEGIBLE = 25;
const GAP = 6;
const ROOMY = 52;

function spread(card: number, across: number, width: number): Size {
  return { card, pitch: Math.min(card * APART, (width - card) / Math.max(1, across - 1)) };
}

/** The height of the line under each row that names it. */
export function captionHeight(card: number): number {
  return card < ROOMY ? 15 : 20;
}

export function fitRows(sizes: number[], width: number, height: number, most: number, least = APART): Size {
  const across = Math.max(...sizes);
  const fitting = (caption: number): number =>
    Math.floor(Math.min(most, width / (1 + least * (across - 1)), (height / sizes.length - caption) / TALL));
  const large = fitting(captionHeight(ROOMY));
  const card = large < ROOMY ? Math.min(ROOMY - 1, fitting(captionHeight(0))) : large;
  return spread(Math.max(14, card), across, width);
}

/** Boards with a plate each, in as many columns as make their cards largest. */
export function fitBoards(
  count: number,
  sizes: number[],
  width: number,
  height: number,
  slim = false,
): Size & { columns: number; slim: boolean } {
  const ways = Array.from({ length: Math.max(1, count) }, (_, fewer) => {
    const columns = Math.max(1, count) - fewer;
    const lines = Math.ceil(Math.max(1, count) / columns);
    const each = (width - GAP * (columns - 1)) / columns;
    const size = fitRows(
      sizes,
      Math.max(PLATE.width - GAP, 0.91 * each),
      height / lines - (slim ? PLATE.slim : PLATE.height),
      76,
      INDEX,
    );
    return { ...size, columns, slim, worth: each < PLATE.width - GAP ? -columns : size.card + size.pitch };
  });
  const best = ways.reduce((found, way) => (way.worth > found.worth ? way : found));
  return slim || best.card >= LEGIBLE ? best : fitBoards(count, sizes, width, height, true);
}

/** The cards in hand, in as many lines as leave the widest strip of each to a finger. */
export function fitTray(count: number, width: number, height: number): Size & { across: number } {
  const ways = [1, 2, 3].map((lines) => {
    const across = Math.max(1, Math.ceil(count / lines));
    const byHeight = (height - GAP * (lines - 1)) / lines / TALL;
    const card = Math.floor(Math.min(70, byHeight, width / (1 + 0.8 * (across - 1))));
    return { ...spread(card, across, width), across };
  });
  return ways.reduce((best, way) => (way.pitch > best.pitch + 2 ? way : best));
}
