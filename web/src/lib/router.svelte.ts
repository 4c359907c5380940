const split = (): string[] => location.pathname.split("/").filter(Boolean);

export const route = $state({ parts: split() });

export function go(path: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  route.parts = split();
  scrollTo(0, 0);
}

let drawn = false;

/** For a page's heading. After the first page it takes the focus, so that a screen reader tells of the move. */
export function announce(heading: HTMLElement): void {
  void route.parts;
  heading.tabIndex = -1;
  if (drawn && !document.activeElement?.matches("select, button")) heading.focus({ preventScroll: true });
  drawn = true;
}

addEventListener("popstate", () => (route.parts = split()));
addEventListener("click", (event) => {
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
    go(link.pathname + link.search);
  }
});
