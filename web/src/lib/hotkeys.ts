import type { Attachment } from "svelte/attachments";
import { prefs } from "./prefs.svelte";

/** Clicks the button when its key is pressed. Keys go by place, so they work in any keyboard layout. */
export function hotkey(key: string): Attachment<HTMLElement> {
  const code = /\d/.test(key) ? `Digit${key}` : `Key${key}`;
  return (button) => {
    function pressed(event: KeyboardEvent): void {
      const target = event.target as Element;
      const busy =
        target.matches("input:not([type=range]), select, textarea") || document.querySelector("dialog[open]");
      const chord = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
      if (!prefs.hotkeys || busy || chord || event.code !== code) return;
      event.preventDefault();
      button.click();
    }
    button.setAttribute("aria-keyshortcuts", key);
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  };
}
