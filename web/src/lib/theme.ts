import { MediaQuery } from "svelte/reactivity";
import { prefs } from "./prefs.svelte";

const prefersLight = new MediaQuery("(prefers-color-scheme: light)");

/** Run it as an effect. */
export function applyTheme(): void {
  const root = document.documentElement;
  const theme = prefs.theme === "auto" ? (prefersLight.current ? "light" : "dark") : prefs.theme;
  Object.assign(root.dataset, { theme, felt: prefs.felt, back: prefs.cardBack });
  const colour = getComputedStyle(root).getPropertyValue("--night");
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
}
