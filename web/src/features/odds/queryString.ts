// The question is kept in the address, so that it outlasts a reload and can be shared.
import { t } from "./text";
import { showToast } from "../../lib/toast.svelte";
import { group, type Group } from "./cardGroups";

const RETRY_MS = 1000;
/** A solver's range can be longer than a server lets an address be, but a fragment is never sent. */
const LONGEST_QUERY = 4000;

/** A plus stays one: in an address that someone typed, `TT+` is a range and not `TT` and a space. */
export function readAddress(): URLSearchParams {
  return new URLSearchParams((location.search || location.hash).slice(1).replaceAll("+", "%2B"));
}

/** The value, or where the address has one that cannot be used, the fallback and a word about it. */
export function orElse<T>(value: T | undefined, fallback: T): T {
  if (value === undefined) showToast(t("address-unreadable"));
  return value ?? fallback;
}

/** The group that the picker would have made of this text, if it could have. */
export function asPicked(size: number, text: string): Group | undefined {
  const cards = text.match(/[2-9TJQKA][cdhs]|Jk/g) ?? [];
  return cards.join("") === text && cards.length <= size ? { ...group(size), cards } : undefined;
}

export function readGroup(size: number, text?: string | null): Group {
  return orElse(asPicked(size, text ?? ""), group(size));
}

export function atMost<T>(count: number, items: T[]): T[] {
  return orElse(items.length <= count ? items : undefined, items.slice(0, count));
}

/** A list has an entry for each item, and other empty values are left out. It returns an effect's clean-up. */
export function writeAddress(values: Record<string, string | string[]>): () => void {
  const query = Object.entries(values)
    .flatMap(([name, value]) => [value || []].flat().map((one) => `${name}=${escaped(one)}`))
    .join("&");
  let timer: number | undefined;
  const write = (): void => {
    try {
      history.replaceState(
        history.state,
        "",
        location.pathname + (query && (query.length > LONGEST_QUERY ? "#" : "?") + query),
      );
    } catch {
      // Safari refuses more than 100 changes in quick succession.
      timer = window.setTimeout(write, RETRY_MS);
    }
  };
  write();
  return () => clearTimeout(timer);
}

function escaped(text: string): string {
  return new URLSearchParams({ "": text }).toString().slice(1).replaceAll("+", "%20").replaceAll("%2F", "/");
}
