// Lists what overlaps, is cut off, leaves the screen or is too small to read at the table.
() => {
  const [SLACK, LEAST_TYPE, LEAST_CARD] = [1, 10.99, 18];
  // A long name, and the latest line of the chat.
  const MAY_END_IN_DOTS = ".name, .latest-notice";
  const room = document.querySelector(".table-screen");
  const faults = [];

  const box = (left, top, right, bottom) => ({ left, top, right, bottom });
  const common = (a, b) =>
    box(
      Math.max(a.left, b.left),
      Math.max(a.top, b.top),
      Math.min(a.right, b.right),
      Math.min(a.bottom, b.bottom),
    );
  const solid = (a) => a.right - a.left > SLACK && a.bottom - a.top > SLACK;
  const meet = (a, b) => solid(common(a, b));
  const sticksOut = (a, b) =>
    Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) > SLACK;
  const rectOf = (element) => element.getBoundingClientRect();
  // The chat scrolls, and a banner, a fanfare or a bubble is meant to lie over the table for a moment.
  const counts = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, aside, .banner, .fantasyland-banner, .bubble");

  const things = [];
  function add(element, name, rect, more = {}) {
    for (
      let frame = more.text ? element : element.parentElement;
      frame !== room;
      frame = frame.parentElement
    ) {
      const { overflowY } = getComputedStyle(frame);
      const clips = overflowY !== "visible" || (more.text && frame.matches("button"));
      if (!clips || !sticksOut(rect, rectOf(frame))) continue;
      const scrolls =
        overflowY === "auto" &&
        !sticksOut({ ...rectOf(frame), left: rect.left, right: rect.right }, rectOf(frame));
      const spare = element.closest(".recent-moves") && !meet(rect, rectOf(frame));
      if (!scrolls && !spare && !frame.matches(MAY_END_IN_DOTS)) faults.push(`${name} is cut off`);
      rect = common(rect, rectOf(frame));
    }
    if (!solid(rect)) return;
    if (sticksOut(rect, box(0, 0, innerWidth, innerHeight))) faults.push(`${name} leaves the screen`);
    things.push({ element, name, rect, ...more });
  }

  for (const card of [...room.querySelectorAll("[data-card]")].filter(counts)) {
    const [name, rect] = [`card ${card.dataset.card}`, rectOf(card)];
    let index = [];
    if (card.dataset.card !== "??") {
      const [rank, suit] = [card.querySelector("text"), card.querySelector("path")].map(rectOf);
      const bearing = 0.03 * rect.width;
      index = [box(rank.left + bearing, rect.top + 0.08 * rect.height, rank.right - bearing, suit.top), suit];
      if (rect.width < LEAST_CARD) faults.push(`${name} is too small: ${rect.width.toFixed(1)}px`);
    }
    add(card, name, rect, { index });
  }

  const SOLIDS = "button:not([data-zone], :has([data-card])), a, input, .plate, .chips, .dealer, .tag";
  for (const element of [...room.querySelectorAll(SOLIDS)].filter(counts)) {
    add(element, `[${element.ariaLabel ?? element.innerText.replace(/\s+/g, " ")}]`, rectOf(element));
  }

  const texts = document.createTreeWalker(room, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const element = text.parentElement;
    if (!text.data.trim() || element.closest("svg") || !counts(element)) continue;
    const name = `"${text.data.trim()}"`;
    const stage = element.closest(".stage");
    const type = parseFloat(getComputedStyle(element).fontSize) * (stage ? Number(stage.style.scale) : 1);
    if (type < LEAST_TYPE) faults.push(`${name} is too small: ${type.toFixed(1)}px`);
    const range = new Range();
    range.selectNode(text);
    // A line's box is taller than its letters.
    for (const { left, top, right, bottom } of range.getClientRects()) {
      add(element, name, box(left, top + type / 4, right, bottom - type / 4), { text: true });
    }
  }

  // Within one hand, a card may be covered, as long as its rank and suit show.
  const handOf = ({ element }) => element.closest("section, .tray");
  const covers = (over, card) => card.index.some((part) => meet(over.rect, part));
  things.forEach((later, at) => {
    for (const earlier of things.slice(0, at)) {
      if (!meet(earlier.rect, later.rect)) continue;
      if (earlier.element.contains(later.element) && !(earlier.text && earlier.element !== later.element))
        continue;
      const sameHand = earlier.index && handOf(earlier) && handOf(earlier) === handOf(later);
      const isRowLabel = later.element.closest(".caption");
      if (!sameHand || isRowLabel || covers(later, earlier)) faults.push(`${later.name} overlaps ${earlier.name}`);
    }
  });
  return [...new Set(faults)];
};
