// The table's one live region. All that a screen reader is told goes through it, and so keeps its order.

const KEPT_LINES = 100;
/** A screen reader misses what is written into a region that has only just appeared. */
const SETTLE_MS = 150;

const region = Object.assign(document.createElement("div"), { className: "unseen live-region" });
region.setAttribute("aria-live", "polite");
region.setAttribute("aria-relevant", "additions");

const waiting: string[] = [];

export function announce(...lines: string[]): void {
  const idle = !waiting.length;
  waiting.push(...lines.filter(Boolean));
  if (idle) flush();
}

export function clearAnnouncements(): void {
  waiting.length = 0;
  region.remove();
}

function flush(): void {
  if (!waiting.length) return;
  // Behind an open sheet everything is inert, and so silent.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (region.parentElement !== host) {
    region.replaceChildren();
    host.append(region);
    return void setTimeout(flush, SETTLE_MS);
  }
  while (region.children.length > KEPT_LINES) region.firstChild?.remove();
  region.append(
    ...waiting.splice(0).map((line) => Object.assign(document.createElement("p"), { textContent: line })),
  );
}
