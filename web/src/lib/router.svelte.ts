import { tick } from "svelte";

const split = (): string[] => location.pathname.split("/").filter(Boolean);

export const route = $state({ parts: split(), hash: location.hash.slice(1) });

/** What closes each open sheet, the top one last. While there is one, the history has an entry for it. */
const closers: (() => void)[] = [];
/** Set while that entry is being taken back, which a browser does later. It holds what must wait. */
let afterBack: (() => void)[] | undefined;

export function go(path: string, replace = false): void {
  if (afterBack) return void afterBack.push(() => go(path, replace));
  history[replace || history.state?.sheet ? "replaceState" : "pushState"](null, "", path);
  route.parts = split();
  route.hash = location.hash.slice(1);
  scrollTo(0, 0);
}

/** Until the function that it returns is called, Back calls `close` and stays on the page. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  queueMicrotask(matchHistory);
  return () => {
    closers.splice(closers.indexOf(close), 1);
    queueMicrotask(matchHistory);
  };
}

function matchHistory(): void {
  if (afterBack || closers.length > 0 === Boolean(history.state?.sheet)) return;
  if (closers.length) return history.pushState({ sheet: true }, "");
  afterBack = [];
  history.back();
}

/** A personal link's code leaves the address bar for the history's entry, which outlasts a reload and Back. */
export function takeSecret(): string {
  const secret: string = location.hash.slice(1) || (history.state?.secret ?? "");
  if (location.hash) history.replaceState({ secret }, "", location.pathname);
  return secret;
}

let drawn = false;

/** For a page's heading. After the first page it takes the focus, so that a screen reader tells of the move. */
export function focusHeading(heading: HTMLElement): void {
  void route.parts;
  heading.tabIndex = -1;
  if (drawn && !document.activeElement?.matches("select, button")) heading.focus({ preventScroll: true });
  drawn = true;
}

// A reload may have left a sheet's entry behind.
matchHistory();
addEventListener("popstate", async () => {
  const waiting = afterBack;
  afterBack = undefined;
  if (split().join() !== route.parts.join()) route.parts = split();
  route.hash = location.hash.slice(1);
  if (waiting) waiting.forEach((move) => move());
  else closers.at(-1)?.();
  await tick();
  matchHistory();
});
window.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
  if (
    link &&
    plain &&
    link.origin === location.origin &&
    !link.target &&
    !link.pathname.startsWith("/api/")
  ) {
    event.preventDefault();
    // A tab is a part of its page, so it neither scrolls nor adds to the history.
    const [isTab, top] = ["tab" in link.dataset, scrollY];
    go(link.pathname + link.search, isTab);
    if (isTab) scrollTo(0, top);
  }
});
