import { prefersReducedMotion } from "svelte/motion";

/** An animation's length: none for those who ask for none, or who cannot see the page. */
export function ms(length: number): number {
  return prefersReducedMotion.current || document.hidden ? 0 : length;
}
