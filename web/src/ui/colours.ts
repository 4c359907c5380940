/** For players and their lines on a graph. A look's colour is a place in this list. */
export const COLOURS = [
  "#f2c14e",
  "#6cb8ff",
  "#62d996",
  "#ff8f86",
  "#c69bff",
  "#5fe0dc",
  "#ff9bd2",
  "#c4dd5b",
  "#d8dee6",
  "#ffa95e",
];

export function colourOf(number: number): string {
  return COLOURS[number % COLOURS.length];
}
