// Draws results as a picture to post in a chat.
import { colourOf } from "./colours";
import { shapesOf, type Pictured } from "./faces";

export interface Results {
  title: string;
  about: string[];
  /** `sign` colours the figure as a gain or a loss. */
  lines: { who?: Pictured; name: string; place: number | null; figure: string; sign?: number }[];
  notes: [label: string, text: string][];
}

const [WIDTH, MARGIN, HEAD, LINE, NOTE, MOST_LINES] = [900, 56, 200, 68, 96, 30];

export function drawResults({ title, about, lines, notes }: Results): HTMLCanvasElement {
  const listed = lines.slice(0, MOST_LINES);
  const notesTop = HEAD + LINE * listed.length + 16;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: notesTop + NOTE * notes.length + 32,
  });
  const [pen, style] = [canvas.getContext("2d")!, getComputedStyle(document.documentElement)];

  function band(colour: string, top: number, height: number): void {
    pen.fillStyle = style.getPropertyValue(`--${colour}`);
    pen.fillRect(0, top, WIDTH, height);
  }

  function write(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    align: CanvasTextAlign,
    most = WIDTH - 2 * MARGIN,
  ): void {
    [pen.font, pen.textAlign] = [`700 ${size}px ${style.fontFamily}`, align];
    pen.fillStyle = style.getPropertyValue(`--${colour}`);
    pen.fillText(text, x, y, most);
  }

  band("night", 0, canvas.height);
  band("felt-edge", 0, HEAD - 24);
  write(title, WIDTH / 2, 84, 48, "gold-fill", "center");
  write(about.filter(Boolean).join(" · "), WIDTH / 2, 136, 28, "on-cloth", "center");
  listed.forEach(({ who, name, place, figure, sign }, at) => {
    const y = HEAD + LINE * (at + 0.65);
    write(String(place ?? at + 1), MARGIN + 36, y, 34, "quiet", "right");
    if (who) drawFace(pen, who, MARGIN + 84, y - 12);
    write(name, MARGIN + 128, y, 34, "text", "left", 420);
    write(figure, WIDTH - MARGIN, y, 34, !sign ? "gold" : sign > 0 ? "good" : "bad", "right", 220);
  });
  if (notes.length) band("panel", notesTop, canvas.height);
  notes.forEach(([label, text], at) => {
    write(label, MARGIN, notesTop + NOTE * at + 46, 24, "quiet", "left");
    write(text, MARGIN, notesTop + NOTE * at + 88, 32, "text", "left");
  });
  return canvas;
}

function drawFace(pen: CanvasRenderingContext2D, who: Pictured, x: number, y: number): void {
  for (const [fill, path] of [[colourOf(who.look.colour), "M0-20a20 20 0 1 0 .01 0"], ...shapesOf(who)]) {
    for (const side of [1.35, -1.35]) {
      pen.setTransform(side, 0, 0, 1.35, x, y);
      pen.fillStyle = fill;
      pen.fill(new Path2D(path));
    }
  }
  pen.resetTransform();
}
