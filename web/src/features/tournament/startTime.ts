// A start in Unix seconds, and as a `datetime-local` field writes it in the reader's time zone.

export function toField(seconds: number): string {
  const date = new Date(seconds * 1000);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
}

export function fromField(text: string): number {
  return new Date(text).getTime() / 1000;
}

/** The same weekday and hour on the reader's clock, whether or not summer time has begun since. */
export function nextWeekly(seconds: number): number {
  const date = new Date(seconds * 1000);
  do date.setDate(date.getDate() + 7);
  while (date.getTime() < Date.now());
  return date.getTime() / 1000;
}

export function nextFullHour(): number {
  return new Date(Date.now() + 15 * 60_000).setMinutes(60, 0, 0) / 1000;
}
