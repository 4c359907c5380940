// Moments, given in seconds, in the reader's language and time zone.
import { t } from "./i18n.svelte";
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

const UNITS = { days: 86400, hours: 3600, minutes: 60 };

/** In the largest unit of which there are two or more, or exactly one. It never rounds up. */
export function duration(seconds: number): string {
  const fits = ([, size]: [string, number]): boolean => seconds >= 2 * size || seconds === size;
  const [unit, size] = Object.entries(UNITS).find(fits) ?? ["seconds", 1];
  return t(`duration-${unit}`, { count: Math.max(0, Math.floor(seconds / size)) });
}

/** As on a clock's face: 4:07, or 1:04:07. */
export function countdown(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (number: number): string => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
