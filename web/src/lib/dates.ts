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

export function weekdayAndTime(seconds: number): string {
  return written(seconds, { weekday: "short", hour: "numeric", minute: "2-digit" });
}

/** As on a clock's face: 4:07, or 1:04:07. */
export function countdown(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (number: number): string => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
