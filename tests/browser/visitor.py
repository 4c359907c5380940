"""A person with a browser, who finds things on the page by their labels."""

import json
import os
import re
import time
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.room import PATIENCE, Guest

ROOT = Path(__file__).parents[2]
PHONE, LANDSCAPE, DESKTOP = (360, 740), (740, 360), (1440, 900)
SCREENSHOTS = bool(os.environ.get("SCREENSHOTS"))
ARMED = "[data-armed=true]:not(:has([aria-disabled=true]))"
"""The buttons of a prompt, once they heed a tap or a key."""
_FIT = Path(__file__).with_name("fit.js").read_text("utf-8")

expect.set_options(timeout=1000 * PATIENCE)


@cache
def _messages(language):
    """Where a feature's own message has the id of a shared one, the shared one is taken."""
    files = [
        file
        for where in ("features/*/", "")
        for file in ROOT.glob(f"web/src/{where}messages/{language}/*.ftl")
    ]
    text = "".join(file.read_text("utf-8") for file in files)
    return dict(re.findall(r"^([\w-]+) = (.+)$", text, re.M))


def grouped(chips, language):
    """The browsers' seeds change the deal on every run, so any pot may reach a thousand."""
    return f"{chips:,}".replace(",", {"en": ",", "ru": "\N{NO-BREAK SPACE}"}[language])


class Visitor:
    def __init__(self, browser, room, size=PHONE, language="en", prefs=None, still=True):
        """Animations and a phone's dense pixels take a quarter of the time, so they are asked for."""
        self.room, self.size, self.language = room, size, language
        self.touch = size != DESKTOP
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=2 if self.touch and SCREENSHOTS else 1,
            has_touch=self.touch,
            is_mobile=self.touch,
            locale=language,
            reduced_motion="reduce" if still else "no-preference",
        )
        if prefs:
            self.context.add_init_script(f"localStorage.vabank ??= {json.dumps(json.dumps(prefs))}")
        self.page = self.context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def go(self, path):
        self.page.goto(path if "://" in path else f"http://lan.test:{self.room.port}{path}")
        return self

    def resize(self, size):
        """Returns once the page has measured itself again."""
        self.size = size
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "async () => { for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame) }"
        )

    def as_guest(self):
        """The same person, for setting things up without the page."""
        return Guest(self.room, self.context.cookies()[0]["value"])

    def open_table(self, game, **how):
        """Opens a table as its host, without the form, and goes there."""
        self.table_id = self.as_guest().open_table(game, **how)
        return self.go(f"/t/{self.table_id}")

    def words(self, key):
        return _messages(self.language)[key]

    def button(self, key):
        """In the sheet on top, if one is open."""
        sheets, name = self.page.locator("dialog[open]"), self.words(key)
        within = sheets.last if sheets.count() else self.page
        return within.get_by_role("button", name=name, exact=True).or_(
            within.get_by_role("link", name=name, exact=True)
        )

    def field(self, key):
        return self.page.get_by_label(self.words(key), exact=True)

    def tap(self, *targets):
        """Each is a locator, or the key of a button's label."""
        for target in targets:
            found = self.button(target).first if isinstance(target, str) else target
            found.tap() if self.touch else found.click()
        return self

    def sit(self, name):
        self.field("your-name").fill(name)
        self.tap("sit-down")
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        return self

    def move(self, key):
        """The button that answers the prompt, by its hotkey."""
        return self.page.locator(f"{ARMED} [aria-keyshortcuts='{key}']")

    def asked(self):
        """The kind of prompt that can be answered now, if any."""
        return self.page.evaluate("armed => document.querySelector(armed)?.dataset.prompt", ARMED)

    def answer_with(self, button):
        """Taps it, and waits until the prompt has gone."""
        controls = self.page.locator("[data-armed=true]").element_handle()
        self.tap(button)
        self.page.wait_for_function("controls => !controls.isConnected", arg=controls)

    def stay_in(self):
        """Answers the prompt, if there is one, so as to reach the showdown."""
        match self.asked():
            case "wager":
                self.answer_with(self.move("C"))
            case "discard":
                self.tap(self.page.locator(".fan.mine button").first)
                self.answer_with(self.move("D"))
            case "show":
                self.answer_with(self.move("S"))
            case "arrange":
                self.lay_out()
                self.answer_with(self.move("C"))
            case "choose":
                self.answer_with(self.page.locator("[data-armed=true] button").last)

    def lay_out(self):
        """Sets the cards the house way where there is one, and else from the bottom row up."""
        if self.move("H").count():
            return self.tap(self.move("H"))
        row = self.page.locator(".board.mine [data-row]:has(.empty)").last
        while cards := self.page.locator(".tray [data-held]:not(:has(.cross))").all():
            self.tap(*cards[: row.locator(".empty").count()])
            self.tap_row(row.locator("[data-zone]"))
        return self

    def tap_row(self, target):
        """At its edge, where no card lies."""
        (target.tap if self.touch else target.click)(position={"x": 5, "y": 20})

    def cards_in(self, locator):
        return locator.locator("[data-card]").evaluate_all("all => all.map(one => one.dataset.card)")

    def own_cards(self):
        return self.cards_in(self.page.locator(".fan.mine"))

    def misfits(self):
        """What overlaps, is cut off, leaves the screen or is too small to read at the table."""
        self._come_to_rest()
        return self.page.evaluate(_FIT)

    def shoot(self, name):
        """With SCREENSHOTS=1, leaves a picture in screenshots/ for a person to look at."""
        self._come_to_rest()
        if SCREENSHOTS:
            path = ROOT / "screenshots" / f"{name}-{self.size[0]}-{self.language}.png"
            self.page.screenshot(path=path, scale="css")

    def _come_to_rest(self):
        self.page.evaluate("Promise.allSettled(document.getAnimations().map(one => one.finished))")

    def _note(self, message):
        # The browser itself logs refused requests and lost sockets, which tests cause on purpose.
        if message.type == "error" and not re.match(
            "Failed to load resource|WebSocket connection", message.text
        ):
            self.errors.append(message.text)


def play_until(visitors, condition):
    """Everyone stays in, until the condition holds."""
    deadline = time.monotonic() + 3 * PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "play went on, but never came to the awaited point"
        for visitor in visitors:
            if not condition():
                visitor.stay_in()
        visitors[0].page.wait_for_timeout(50)
