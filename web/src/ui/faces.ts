// The players' pictures, on a square of 40 whose middle is 0. Each gives its right half, which is mirrored.
import { botNumber } from "../lib/text";
import type { Look } from "../protocol";

export type Shape = [fill: string, path: string];
export interface Pictured {
  look: Look;
  name?: string;
  bot?: string | null;
}

const [INK, WHITE, CREAM, PINK, ORANGE] = ["#20242c", "#fff", "#f8e6c8", "#f08fa2", "#ee7f2d"];
const [BROWN, TAN, GREY, SLATE, STEEL] = ["#85532f", "#dca55c", "#aab2bd", "#667282", "#dfe6ee"];

const oval = (fill: string, x: number, y: number, wide: number, tall = wide): Shape => [
  fill,
  `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0`,
];
const head = (fill: string): Shape => oval(fill, 0, 2, 13.5, 12.5);
const eye = (x = 5.5, y = 0): Shape => oval(INK, x, y, 1.8, 2.1);
const nose = (fill = INK, y = 5.5): Shape => oval(fill, 0, y, 2.4, 1.7);
const snout = (fill = CREAM): Shape => oval(fill, 0, 7.5, 6.2, 5);
const pointedEar = (fill: string, inner: string): Shape[] => [
  [fill, "M2-9 12.5-16 13.5-1Z"],
  [inner, "M6.5-8.5 11-12l.5 6Z"],
];
const smile = (y: number, wide = 5): Shape => [
  INK,
  `M-.1 ${y + 1.5}Q${wide / 2} ${y + 1.5} ${wide} ${y}Q${wide / 2} ${y + 3.3}-.1 ${y + 3.3}Z`,
];

/** A look's face is a place in this list. The page's words name each. */
export const FACES: Record<string, Shape[]> = {
  fox: [
    ...pointedEar("#d9581f", INK),
    ["#d9581f", "M-.1-10Q13-10 16 4L-.1 15Z"],
    [WHITE, "M-.1 10Q5 2 16 4 9 13-.1 15Z"],
    eye(),
    nose(INK, 11),
  ],
  bear: [oval(BROWN, 10, -9, 5), oval(TAN, 10, -9, 2.5), head(BROWN), snout(), eye(), nose()],
  panda: [
    oval(INK, 10, -9, 5),
    head(WHITE),
    oval(INK, 6, 1, 3.8, 4.6),
    oval(WHITE, 5.5, 0, 1.3),
    nose(INK, 7.5),
  ],
  tiger: [
    oval(ORANGE, 10, -9, 4.5),
    head(ORANGE),
    [INK, "M-.1-10.5h2L-.1-3ZM13.5 0 9 3l4.4 1ZM12.5 7 8 7.5l3 2.5ZM7-8.7 4-5l5.5-2Z"],
    snout(WHITE),
    eye(),
    nose(),
  ],
  lion: [
    [BROWN, "M-.1-17 6-14l6 1 2 6 4 5-2 6 0 6-6 3-4 4-6.1-1Z"],
    oval(TAN, 8, -8, 3.3),
    oval(TAN, 0, 2, 10.5, 11),
    oval(CREAM, 0, 7.5, 5, 4),
    eye(4.5),
    nose(),
  ],
  frog: [
    oval("#3f9a45", 7, -7, 6),
    oval("#3f9a45", 0, 4, 15, 10.5),
    oval(WHITE, 7, -7, 3.8),
    eye(6.5, -7),
    smile(5, 9),
  ],
  monkey: [
    oval(BROWN, 13.5, 1, 4.5),
    oval(CREAM, 14, 1, 2.3),
    oval(BROWN, 0, 1, 12.5, 13),
    oval(CREAM, 4.3, -1, 5.2),
    oval(CREAM, 0, 7, 8.5, 5.5),
    eye(4.3, -1),
    smile(6.5),
  ],
  koala: [
    oval(SLATE, 12, -6, 6.5),
    oval(WHITE, 12.5, -6, 3.5),
    oval(SLATE, 0, 2, 12, 11.5),
    eye(6.5, 1),
    oval(INK, 0, 5, 3.2, 4.8),
  ],
  wolf: [
    ...pointedEar(SLATE, INK),
    [SLATE, "M-.1-10Q12-10 16 6L-.1 16Z"],
    [STEEL, "M-.1 2 4 5l9 1L5 15h-5.1Z"],
    [INK, "M3 0l6-2.5-2 4Z"],
    nose(INK, 9),
  ],
  cat: [
    ...pointedEar("#3a3f4b", PINK),
    head("#3a3f4b"),
    oval("#c8ee6a", 5.7, 0.5, 3),
    oval(INK, 5.7, 0.5, 1, 2.6),
    nose(PINK),
    [WHITE, "M5 6.5 17 4.5v.8ZM5 8l11.5 1.5-.2.8Z"],
  ],
  dog: [
    oval(CREAM, 0, 1, 11.5, 12.5),
    oval(BROWN, 12, 0, 4.3, 9.5),
    oval(PINK, 0, 11.5, 2.5, 3.5),
    oval(WHITE, 0, 6.5, 5.5, 4),
    eye(4.7, -1),
    nose(),
  ],
  rabbit: [
    oval(WHITE, 5.5, -10, 3.7, 8.5),
    oval(PINK, 5.5, -10, 1.6, 5.5),
    oval(WHITE, 0, 6, 11.5, 10),
    eye(5, 4),
    nose(PINK, 8.5),
  ],
  owl: [
    [BROWN, "M-.1-10Q7-10 13-14q-1 6 1 12 1 17-14.1 17Z"],
    oval(CREAM, 6, 0, 6),
    oval(INK, 6, 0, 2.8),
    [ORANGE, "M-.1 3H2.5L-.1 10Z"],
  ],
  penguin: [
    oval(INK, 0, 1, 13.5, 14),
    oval(WHITE, 4.8, 2, 6, 8),
    oval(WHITE, 0, 8, 8.5, 5.5),
    eye(5, 1),
    [ORANGE, "M-.1 4H4L-.1 9.5Z"],
  ],
  octopus: [
    oval("#b0368f", 3.5, 11, 2.8, 5.5),
    oval("#b0368f", 11, 9, 4.5, 3),
    oval("#b0368f", 0, -2, 12),
    oval(WHITE, 5, 0, 3.5),
    eye(4.7, 0.5),
  ],
  shark: [
    ["#3b6a94", "M-.1-18Q2-13 4-10 15-6 15 5 15 15-.1 15Z"],
    [WHITE, "M-.1 3Q8 3 14.5 7 11 15-.1 15Z"],
    [INK, "M-.1 8H9Q6 12.5-.1 12.5Z"],
    [WHITE, "M-.1 7.8 2 10.5l2-2.5 2 2.2 2-2.4Z"],
    eye(8, -1),
  ],
};

const AERIALS: Shape[][] = [
  [[SLATE, "M-.1-14H1v6H-.1Z"], oval("#e5484d", 0, -14, 2.5)],
  [[SLATE, "M5-8l3-7h2L8-8Z"], oval(INK, 9, -14, 2.2)],
  [oval("#e5484d", 0, -9, 5)],
];
const ROBOT_EYES: Shape[] = [
  oval("#6ef0ff", 5, -0.5, 2.5),
  ["#8dff9a", "M2-2.5h6v4H2Z"],
  ["#ffd75e", "M-.1-2H8v3H-.1Z"],
  ["#ff9bd2", "M2 2q3-9 6.5 0Z"],
];

function robot(number: number): Shape[] {
  return [
    ...AERIALS[number % AERIALS.length],
    [SLATE, "M11-2h4v8h-4Z"],
    [number % 2 ? GREY : STEEL, "M-.1-9H8q4.5 0 4.5 4.5V9q0 4.5-4.5 4.5H-.1Z"],
    [INK, "M-.1-5.5H7q3 0 3 3v4q0 3-3 3H-.1ZM-.1 7.5H1v3H-.1ZM2.5 7.5h2v3h-2Z"],
    ROBOT_EYES[number % ROBOT_EYES.length],
  ];
}

/** No person can choose a robot, so a bot is always plainly one. */
export function shapesOf({ look, name = "", bot }: Pictured): Shape[] {
  return bot ? robot(botNumber(name)) : Object.values(FACES)[look.face];
}

const EYES = oval(INK, 6, -4, 2.2, 2.8);
/** A quick reaction is a chat message of one of these signs, so that any client can show it. */
export const REACTIONS: Record<string, Shape[]> = {
  "🙂": [EYES, smile(5, 9)],
  "😂": [
    [INK, "M2-3q4-8 9 0Q6.5-6 2-3ZM-.1 2H11Q10 14-.1 14Z"],
    [WHITE, "M-.1 3h9.5L9 5.5H-.1Z"],
    oval("#2f8fe8", 15, 2, 2.8, 4),
  ],
  "😮": [oval(INK, 6, -5, 2.6, 3.4), oval(INK, 0, 8, 4.2, 5.2)],
  "😢": [EYES, [INK, "M-.1 6.5Q5 6.5 8 11 4 9-.1 9Z"], oval("#2f8fe8", 9, 4, 2.2, 3.6)],
  "😠": [
    oval("#f06a45", 0, 0, 20),
    [INK, "M2-5l10-5 1 2L3-3ZM-.1 7.5Q4 7.5 7 11 4 10-.1 10Z"],
    oval(INK, 6.5, -1, 2.2),
  ],
  "😎": [[INK, "M-.1-7H17v2l-2 1Q14 2 8 2T1.5-4H-.1Z"], smile(7, 7)],
};
