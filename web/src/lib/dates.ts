// Moments, given in seconds, in the reader's language and time zone.
import { prefs } from "./prefs.svelte";

function written(seconds: number, format: Intl.DateTimeFormatOptions): string {
  const date = new Date(seconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(prefs.language, { day: "numeric", month: "short", year, ...format });
}

export function day(seconds: number): string {
  return written(seconds, {});
}

export function dayAndTime(seconds: number): string {
  return written(seconds, { hour: "numeric", minute: "2-digit" });
}
