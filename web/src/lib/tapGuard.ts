// Ignores a tap that was meant for whatever was in its place before. It serves the whole page.
//
// A control is ignored for a moment if it appears under the last tap, or by itself among the table's controls.
// So is a press that began before the control was there, or while it had another label.

const CONTROLS = "button, a, label:has([type=checkbox], [type=radio]), dialog";
const APPEARS_BY_ITSELF = "[data-rest], [data-unasked]";
const SECOND_TAP_MS = 1000;
const APPEARING_MS = 350;
/** How far a second tap strays from the first, in pixels. */
const REACH = 24;

interface Press {
  x: number;
  y: number;
  at: number;
  control: Element | undefined;
  /** The controls within reach, each with its label. */
  near: Map<Element, string>;
}

const guardedUntil = new WeakMap<Element, number>();
let press: Press | undefined;
let pressIgnored = false;

/** Cards are tapped in quick runs as they slide into each other's places, and a wrong one costs nothing. */
const isCard = (control: Element): boolean =>
  control.matches("button") && (control.matches("[data-zone]") || !!control.querySelector("[data-card]"));
const labelOf = (control: Element): string => (control.matches("button") && control.textContent) || "";
const isGuarded = (control: Element): boolean => performance.now() < (guardedUntil.get(control) ?? 0);

/** A dialog counts only for its backdrop, which closes it. */
function controlOf({ target }: Event): Element | undefined {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control && !isCard(control) && (control === target || !control.matches("dialog"))
    ? control
    : undefined;
}

function controlsNear(x: number, y: number): Map<Element, string> {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const near = [...(dialog ?? document).querySelectorAll(CONTROLS)].filter((control) => {
    const { left, top, right, bottom, width } = control.getBoundingClientRect();
    return width > 0 && Math.max(left - x, x - right, top - y, y - bottom) <= REACH;
  });
  return new Map([...near, ...(dialog ? [dialog] : [])].map((control) => [control, labelOf(control)]));
}

function guard(control: Element, until: number): void {
  if (isCard(control) || until <= (guardedUntil.get(control) ?? 0)) return;
  guardedUntil.set(control, until);
  if (control.matches("dialog")) return;
  const marked = control.querySelector("input") ?? control;
  marked.setAttribute("aria-disabled", "true");
  setTimeout(() => {
    if (guardedUntil.get(control) !== until) return;
    guardedUntil.delete(control);
    marked.removeAttribute("aria-disabled");
  }, until - performance.now());
}

function guardNewControls(changes: MutationRecord[]): void {
  const now = performance.now();
  for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
    if (!(node instanceof Element && node.closest(APPEARS_BY_ITSELF))) continue;
    for (const control of [node, ...node.querySelectorAll("button, a")])
      if (control.matches("button, a") && !control.closest("dialog")) guard(control, now + APPEARING_MS);
  }
  if (!press || now > press.at + SECOND_TAP_MS) return;
  for (const [control, label] of controlsNear(press.x, press.y)) {
    const relabelled = control === press.control && label !== press.near.get(control);
    if (relabelled || !press.near.has(control)) guard(control, press.at + SECOND_TAP_MS);
  }
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function pressed(event: PointerEvent): void {
  const { clientX: x, clientY: y } = event;
  const control = controlOf(event);
  pressIgnored = control !== undefined && isGuarded(control);
  if (pressIgnored) ignore(event);
  else press = { x, y, at: performance.now(), control, near: controlsNear(x, y) };
}

function clicked(event: MouseEvent): void {
  const control = controlOf(event);
  // A key or a screen reader clicks with no press.
  const own =
    event.detail > 0 && press && Math.hypot(event.clientX - press.x, event.clientY - press.y) <= REACH;
  const stale = own && control && press?.near.get(control) !== labelOf(control);
  if (control && (isGuarded(control) || stale || (event.detail > 0 && pressIgnored))) ignore(event);
  else if (own && press) press.at = performance.now();
  pressIgnored = false;
}

export function guardTaps(): void {
  addEventListener("pointerdown", pressed, { capture: true });
  addEventListener("click", clicked, { capture: true });
  new MutationObserver(guardNewControls).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open"],
  });
}
