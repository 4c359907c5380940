"""What is wrong with a page or the sheet on top of it: for a screen reader or on the screen."""

import pytest

from tests.browser.axe import serious_faults
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE

# The table that a replay draws has a test of its own.
MISFITS = """(width) => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  const faults = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
  const name = (one) => `<${one.localName}> ${(one.ariaLabel ?? one.textContent).trim().slice(0, 40)}`;
  const shown = [...top.querySelectorAll("*")].filter(
    (one) => one.checkVisibility({ opacityProperty: true })
      && !one.closest(".unseen, .one-line *, [aria-hidden], .table, svg *, select *"),
  );
  for (const one of shown) {
    const { left, right } = one.getBoundingClientRect();
    if (left < -1 || right > width + 1) faults.push(`${name(one)} leaves the screen`);
    const worded = [...one.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (worded && parseFloat(getComputedStyle(one).fontSize) < 11) faults.push(`${name(one)} is too small`);
    if (one.matches(".one-line")) {
      if (one.scrollWidth > one.clientWidth && one.clientWidth < 60) faults.push(`${name(one)} is squeezed`);
    } else if (worded || one.matches(".body, [inputmode=numeric]")) {
      if (one.scrollWidth > one.clientWidth + 1) faults.push(`${name(one)} is cut off`);
    }
  }
  // A form's button and a sheet's header stay in sight while the rest passes under them.
  const floats = (one) => one && (getComputedStyle(one).position === "sticky" || floats(one.parentElement));
  const controls = shown.filter((one) => one.matches("a, button, input, select, h1, h2"))
    .filter((one) => !floats(one) && !one.closest("dialog > header"));
  const boxes = controls.map((one) => [...one.getClientRects()]);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  controls.forEach((one, at) => controls.slice(0, at).forEach((other, before) => {
    if (boxes[at].some((a) => boxes[before].some((b) => meet(a, b))))
      faults.push(`${name(one)} overlaps ${name(other)}`);
  }));
  return faults;
}"""
NAMING = "[document.title, document.documentElement.lang, document.querySelector('h1').textContent]"


def readers(usual):
    """Each language on a phone, a turned phone and a desktop. All but the `usual` one are exhaustive."""
    every = [("ru", PHONE), ("en", PHONE), ("ru", LANDSCAPE), ("en", DESKTOP)]
    cases = [pytest.param(*one, marks=() if one == usual else pytest.mark.exhaustive) for one in every]
    return pytest.mark.parametrize(("language", "size"), cases, ids=str)


def faults_on(walk, walker):
    """By page. A walk yields each page's name, with its visitor if that is somebody else."""
    found = {}
    for stop in walk(walker):
        name, visitor = stop if isinstance(stop, tuple) else (stop, walker)
        visitor.shoot(name)
        faults = serious_faults(visitor.page) + visitor.page.evaluate(MISFITS, visitor.size[0])
        title, language, heading = visitor.page.evaluate(NAMING)
        # A replay and a sheet keep the title of their table.
        ending = " · vabank" if "/t/" in visitor.page.url else f"{heading} · vabank"
        if language != visitor.language or not title.endswith("vabank" if name == "front" else ending):
            faults.append(f"the title is {title!r}, in {language}")
        if faults:
            found[name] = faults
    return found
