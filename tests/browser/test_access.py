"""A hand of each kind is played by keys alone, and followed by what a screen reader is given."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser import rows
from tests.browser.axe import serious_faults
from tests.browser.company import Company, answer
from tests.browser.rigged import Rigged
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE, grouped
from tests.extras import catch_up

NAMES = ["Anna", "Boris", "Clara"]
RANKS = {
    "en": "two three four five six seven eight nine ten jack queen king ace",
    "ru": "двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет дама король туз",
}
SUITS = {
    "en": ("of clubs", "of diamonds", "of hearts", "of spades"),
    "ru": ("треф", "бубен", "червей", "пик"),
}

# As a screen reader does, it hears what is added to a live region or changed in one, unless that is inert.
LISTEN = """
window.heard = [];
new MutationObserver((changes) => {
    for (const { target, type, addedNodes } of changes) {
        const element = target.nodeType === Node.TEXT_NODE ? target.parentElement : target;
        const sheet = document.querySelector("dialog:modal");
        if (!element?.closest?.("[aria-live], [role=status], [role=alert], [role=log]")) continue;
        if (sheet && !sheet.contains(element)) continue;
        const nodes = type === "characterData" ? [target] : [...addedNodes];
        heard.push(...nodes.map((node) => node.textContent.trim()).filter(Boolean));
    }
}).observe(document, { subtree: true, childList: true, characterData: true });
"""
FOCUS_SHOWS = """() => {
    const focused = document.querySelector(":focus-visible:not(:disabled)");
    if (!focused) return false;
    const { left, top, right, bottom } = focused.getBoundingClientRect();
    const onScreen = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return onScreen && right > left && getComputedStyle(focused).outlineStyle !== "none";
}"""


def spoken(card, language):
    if card == "Jk":
        return {"en": "joker", "ru": "джокер"}[language]
    rank = RANKS[language].split()["23456789TJQKA".index(card[0])]
    return f"{rank} {SUITS[language]['cdhs'.index(card[1])]}"


class Keys:
    """Plays with Tab, Enter, Space and the arrows. After every key, the focus must show."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page

    def press(self, key):
        self.page.keyboard.press(key)
        assert self.page.evaluate(FOCUS_SHOWS), f"no focus shows after {key}"

    def reach(self, target, key="Tab"):
        for _ in range(30):
            if target.and_(self.page.locator(":focus")).count():
                return
            self.press(key)
        pytest.fail(f"{key} does not lead to {target}")

    def answer(self, kind):
        """Stays in the hand. In rows, each card goes to the lowest row with room."""
        controls = rows.turn(self.visitor, kind).page.locator("[data-armed=true]").element_handle()
        if kind == "discard":
            expect(self.page.locator(".fan.mine button").first).to_be_focused()
            self.press("Space")
        elif kind == "arrange" and self.visitor.move("H").count():
            self.reach(self.visitor.move("H"))
            self.press("Enter")
        elif kind == "arrange":
            while (cards := self.page.locator(".tray [data-held]:not(:has(.cross))")).count():
                self.reach(cards.first, "ArrowRight")
                self.press("ArrowUp")
        button = self.visitor.move({"discard": "D", "show": "S"}.get(kind, "C"))
        expect(button).to_be_enabled()
        self.reach(button)
        self.press("Enter")
        self.page.wait_for_function("controls => !controls.isConnected", arg=controls)
        assert self.page.evaluate(FOCUS_SHOWS), "the focus went with the buttons"


@pytest.fixture
def listener(visit):
    def open_browser(language="en", size=DESKTOP, **prefs):
        visitor = visit(size=size, language=language, prefs={"hotkeys": False} | prefs)
        visitor.context.add_init_script(LISTEN)
        return visitor

    return open_browser


def heard(visitor):
    return visitor.page.evaluate("heard")


def story(socket):
    """The events as the server sent them, and the start of each of my turns, each with the names by seat."""
    prompts, names = set(), []
    for update in (message for message in socket.messages if message["type"] == "update"):
        # A Fantasyland adds a hand, in which the seats have moved.
        if update["hand"]:
            names = [NAMES[player] for player in update["hand"]["players"]]
        yield from ((event, names) for frame in update["frames"] for event in frame["events"])
        if update["asked"] and update["asked"]["id"] not in prompts:
            prompts.add(update["asked"]["id"])
            yield {"kind": "my-turn"}, names


def expected_lines(events, language):
    """For each event that must be told, a pattern of its line."""

    def cards(known):
        return ": " + ", ".join(spoken(card, language) for card in known) + "$"

    def said(english, russian):
        return {"en": english, "ru": russian}[language]

    for event, names in events:
        name = "^" + (names[event["seat"]] if event.get("seat") is not None else said("House", "Казино"))
        match event:
            case {"kind": "dealt"} if known := [one for one in event["down"] + event["up"] if one != "??"]:
                yield name + said(" is dealt", " получает") + cards(known)
            case {"kind": "board"}:
                yield said("^Board", "^На стол") + cards(event["cards"])
            case {"kind": "called", "amount": 0}:
                yield name + said(" checks$", ": чек$")
            case {"kind": "called", "amount": amount}:
                yield name + said(" calls", ": колл") + f" {grouped(amount, language)}$"
            case {"kind": "discarded"}:
                yield name + said(" (draws|throws)", " (меняет|сбрасывает)")
            case {"kind": "shown"}:
                yield name + said(" shows", " показывает") + cards(event["cards"])
            case {"kind": "placed"} if not any("??" in row for row in event["rows"]):
                yield from (
                    name + said(" sets .*", " кладёт .*") + cards(row) for row in event["rows"] if row
                )
            case {"kind": "awarded"}:
                for share in event["shares"]:
                    won = grouped(share["amount"], language)
                    yield f"{names[share['seat']]} {said('wins', 'выигрывает')} {won}"
            case {"kind": "settled"}:
                yield name + said(" against ", " — ")
            case {"kind": "my-turn"}:
                yield said("^Your turn", "^Ваш ход")


def assert_told_once_and_in_order(lines, patterns):
    told = [line for line in lines if any(re.search(pattern, line) for pattern in patterns)]
    assert len(told) == len(patterns), "\n".join([*patterns, "", *lines])
    for line, pattern in zip(told, patterns, strict=True):
        assert re.search(pattern, line), "\n".join([pattern, "", *lines])


def named_cards(visitor):
    """From the browser's own accessibility tree."""
    nodes = visitor.context.new_cdp_session(visitor.page).send("Accessibility.getFullAXTree")["nodes"]
    return " | ".join(
        node["name"]["value"]
        for node in nodes
        if not node["ignored"] and node["role"]["value"] in ("image", "button")
    )


KINDS = [
    ("crazy-pineapple", "en", PHONE),
    ("stud-hilo", "ru", PHONE),
    ("pai-gow-casino", "en", LANDSCAPE),
    ("holdem", "ru", DESKTOP),
    ("triple-draw-27", "en", LANDSCAPE),
    ("draw", "ru", PHONE),
    ("ofc-pineapple", "en", DESKTOP),
    ("ofc-classic", "ru", PHONE),
    ("pai-gow", "ru", DESKTOP),
]


@pytest.mark.parametrize(
    ("game", "language", "size"),
    [KINDS[0], *(pytest.param(*kind, marks=pytest.mark.exhaustive) for kind in KINDS[1:])],
)
def test_a_hand_is_played_by_keys_and_told_aloud(listener, game, language, size):
    anna = listener(language, size, muckLosers=False)
    keys, checked = Keys(anna), set()
    with Company(anna, game, 3, NAMES, hands=1) as table:
        expect(anna.button("start")).to_be_enabled()
        keys.reach(anna.button("start"))
        keys.press("Enter")
        while prompt := table.until_my_turn():
            table.shown()
            if prompt["kind"] not in checked:
                checked.add(prompt["kind"])
                assert serious_faults(anna.page) == []
                own, names = table.own.view["seats"][table.own.view["seat"]], named_cards(anna)
                assert all(spoken(card, language) in names for card in own["down"] + own["up"])
            keys.answer(prompt["kind"])
        table.shown()
        assert anna.page.evaluate(FOCUS_SHOWS)
        anna.page.wait_for_function("text => heard.includes(text)", arg=anna.words("news-over"))
        assert serious_faults(anna.page) == []
        events = list(story(table.own))
    assert_told_once_and_in_order(heard(anna), list(expected_lines(events, language)))
    assert [line for line, again in pairwise(heard(anna)) if line == again] == []


def test_a_fantasyland_is_set_by_keys_and_told_aloud(listener):
    anna = listener()
    table = Rigged([anna], "ofc-pineapple", absent=1, fantasyland=14, hands=1)
    table.deal()
    table.open()
    keys, cards = Keys(anna), rows.tray(rows.turn(anna))
    assert serious_faults(anna.page) == []
    keys.reach(rows.held(anna, cards[0]))
    keys.answer("arrange")
    anna.page.wait_for_function("() => heard.some(line => line.includes(' against '))")
    rows_of_cards = zip(cards, ["Bottom"] * 5 + ["Middle"] * 5 + ["Top"] * 3, strict=False)
    moves = [f"^{spoken(card, 'en')}: {row}$" for card, row in rows_of_cards]
    assert_told_once_and_in_order(heard(anna), ["^Your turn. Set 13, throw 1$", *moves, " against "])
    rows.score_sheet(anna).first.wait_for()
    assert serious_faults(anna.page) == []


def test_my_turn_is_told_over_an_open_sheet_and_digits_choose_the_cards_to_draw(listener):
    anna = listener(hotkeys=True)
    with Company(anna, "draw", 2, NAMES) as table:
        anna.tap("menu")
        table.own.do("start")
        while table.until_my_turn()["kind"] != "discard":
            answer(table.own)
        anna.page.wait_for_function("() => heard.at(-1)?.endsWith('Choose the cards to swap')")
        anna.page.keyboard.press("Escape")
        cards = rows.turn(anna, "discard").own_cards()
        for key in "2353d":
            anna.page.keyboard.press(key)
        own = table.own.until(lambda: table.own.view["seats"][table.own.view["seat"]]["thrown"])
        assert catch_up(own).view["seats"][own.view["seat"]]["thrown"] == [cards[1], cards[4]]
        anna.page.wait_for_function("line => heard.includes(line)", arg=f"{spoken(cards[2], 'en')}: kept")
