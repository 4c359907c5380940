// Buttons come and go with every turn, and the focus would go with them, back to the page's top.

/**
 * Catches a lost focus on `[data-rest]`, from where Tab leads to the next turn's buttons.
 * A turn that is played with cards marks one `data-first`, with the prompt's id, and that gets the focus once.
 */
export function keepFocus(screen: HTMLElement): () => void {
  let last: Element | undefined;
  let offered: string | undefined;

  function check(): void {
    if (!last || document.querySelector("dialog[open]")) return;
    const [rest, first] = ["[data-rest]", "[data-first]"].map((mark) =>
      screen.querySelector<HTMLElement>(mark),
    );
    const nowhere = document.activeElement === document.body || document.activeElement === last;
    const lost = nowhere && (!last.isConnected || last.matches(":disabled"));
    const isNew = first !== null && first.dataset.first !== offered;
    offered = first?.dataset.first ?? offered;
    if (lost || document.activeElement === rest) (isNew ? first : rest)?.focus({ preventScroll: true });
  }

  const note = ({ target }: FocusEvent): void => void (last = target as Element);
  const changes = new MutationObserver(check);
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "data-first"],
  });
  screen.addEventListener("focusin", note);
  return () => {
    changes.disconnect();
    screen.removeEventListener("focusin", note);
  };
}
