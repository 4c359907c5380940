import { prefs } from "../../lib/prefs.svelte";

export function sizeText(bytes: number): string {
  const [size, unit] = bytes < 1e6 ? [1e3, "kilobyte"] : bytes < 1e9 ? [1e6, "megabyte"] : [1e9, "gigabyte"];
  return (bytes / size).toLocaleString(prefs.language, { style: "unit", unit, maximumSignificantDigits: 3 });
}
