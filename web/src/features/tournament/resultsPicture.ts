// Draws the results as a picture to post in a chat.
import { day } from "../../lib/dates";
import { saveFile } from "../../lib/files";
import { amount, legName, nameOf } from "../../lib/text";
import type { TournamentInfo } from "../../protocol";
import { t } from "./text";

const [WIDTH, MARGIN, HEAD, LINE, MOST_LINES] = [900, 56, 200, 62, 30];

function draw(info: TournamentInfo): HTMLCanvasElement {
  const lines = info.entries.filter(({ place, replaced }) => place && !replaced).slice(0, MOST_LINES);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: HEAD + LINE * lines.length + MARGIN,
  });
  const [pen, style] = [canvas.getContext("2d")!, getComputedStyle(document.documentElement)];
  const use = (colour: string): string => (pen.fillStyle = style.getPropertyValue(`--${colour}`));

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
    use(colour);
    pen.fillText(text, x, y, most);
  }

  use("night");
  pen.fillRect(0, 0, WIDTH, canvas.height);
  use("felt-edge");
  pen.fillRect(0, 0, WIDTH, HEAD - 24);
  const about = [
    legName(info.settings),
    day(info.starts_at ?? info.now),
    t("entered-count", { count: info.standing.entries }),
  ];
  write(info.settings.name || t("format-tournament"), WIDTH / 2, 84, 48, "gold", "center");
  write(about.join(" · "), WIDTH / 2, 136, 28, "on-cloth", "center");
  lines.forEach((entry, at) => {
    const [y, colour] = [HEAD + LINE * (at + 0.7), entry.prize ? "gold" : "text"];
    write(String(entry.place), MARGIN + 44, y, 34, "quiet", "right");
    write(nameOf(entry), MARGIN + 76, y, 34, colour, "left", 480);
    if (entry.prize) write(amount(entry.prize), WIDTH - MARGIN, y, 34, colour, "right", 220);
  });
  return canvas;
}

/** A phone offers its messengers. Elsewhere the picture is saved. */
export function shareResults(info: TournamentInfo): void {
  draw(info).toBlob((picture) => {
    if (!picture) return;
    const files = [new File([picture], "vabank-results.png", { type: picture.type })];
    // Closing the list of messengers counts as a failure.
    if (navigator.canShare?.({ files })) navigator.share({ files }).catch(() => undefined);
    else saveFile(files[0].name, picture);
  });
}
