import { cubicOut } from "svelte/easing";
import type { TransitionConfig } from "svelte/transition";
import { ms } from "../lib/motion";
import type { Frame } from "../protocol";
import type { Point } from "./felt/layout";

/** A dealt card flies in from `from`; a shown one turns over; one that was there before the page is just there. */
export function dealIn(
  _: Element,
  { frame, from, place }: { frame?: Frame; from?: Point; place: number },
): TransitionConfig {
  if (!frame?.seconds) return {};
  const timing = { delay: ms(45 * place), duration: ms(320), easing: cubicOut };
  if (!from || frame.events.some((event) => event.kind === "shown"))
    return { ...timing, css: (t) => `scale: ${t} 1` };
  return {
    ...timing,
    css: (t, u) =>
      `translate: ${u * from.x}px ${u * from.y}px; rotate: ${u * 50}deg; opacity: ${Math.min(1, 4 * t)}`,
  };
}
