// Finds the cards that can still be moved on the page, and lets them glide to their new places.
import { flushSync } from "svelte";
import { ms } from "../../../lib/motion";

export function movableCards(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("[data-held]")];
}

export function idOf(element?: Element | null): number | undefined {
  return element instanceof HTMLElement && element.dataset.held ? Number(element.dataset.held) : undefined;
}

/** A card that moves is a new element, so the focus has to follow it. */
export function focusOn(id: number): void {
  movableCards()
    .find((held) => idOf(held) === id)
    ?.focus();
}

export function dropTargetAt(
  { clientX, clientY }: PointerEvent,
  carried: number[],
): { zone?: number; onto?: number } {
  const found = document.elementsFromPoint(clientX, clientY);
  const zone = found.find((one) => one.matches("[data-zone]"))?.getAttribute("data-zone");
  const onto = found.map(idOf).find((id) => id !== undefined && !carried.includes(id));
  return { zone: zone ? Number(zone) : undefined, onto };
}

export function animateMoves(change: () => void): void {
  const places = new Map(movableCards().map((held) => [idOf(held), held.getBoundingClientRect()]));
  change();
  flushSync();
  for (const held of movableCards()) animateMove(held, places.get(idOf(held)));
}

function animateMove(held: HTMLElement, from?: DOMRect): void {
  if (!from || !ms(1)) return;
  for (const earlier of held.getAnimations()) earlier.finish();
  const to = held.getBoundingClientRect();
  const [x, y] = [from.x - to.x, from.y - to.y];
  if (Math.hypot(x, y) < 1) return;
  const transform = [`translate(${x}px, ${y}px) scale(${from.width / to.width})`, "none"];
  // In flight it must not catch a tap that is meant for what it passes over.
  held.animate(
    { transform, transformOrigin: ["0 0", "0 0"], zIndex: [9, 9], pointerEvents: ["none", "none"] },
    { duration: ms(170), easing: "ease-out" },
  );
}
