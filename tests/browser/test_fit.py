"""Nothing at the table overlaps, is cut off or needs a zoom, with long names and huge stacks.

With SCREENSHOTS=1, every moment that is measured leaves a picture in screenshots/fit.
"""

import pytest
from playwright.sync_api import expect

import vabank
from tests.browser import rows
from tests.browser.company import Company, answer, build_the_pot
from tests.browser.rigged import Rigged
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE, SCREENSHOTS, Visitor
from tests.extras import drive, stay_in
from vabank.games.mixes import MIXES

SEATS = {game.id: game.seats for game in (*vabank.GAMES.values(), *MIXES.values())}
# The longest amounts that are written short, and the longest that are written whole.
STAKES = {"ru": {"stack": 999_999_999, "bet": 8_888_888}, "en": {"stack": 99_999, "bet": 4_444}}
HARDEST = [("stud-hilo", "most", "ru")]
CASES = [(game, players, language) for game in SEATS for players in ("most", "fewest") for language in STAKES]


@pytest.fixture
def player(visit):
    return lambda language: visit(size=DESKTOP, language=language, prefs={"muckLosers": False})


def misfits_at_every_size(visitor, moment):
    found = []
    for size in PHONE, LANDSCAPE, DESKTOP:
        visitor.resize(size)
        found += [f"{moment} at {size[0]}: {fault}" for fault in visitor.misfits()]
        if SCREENSHOTS:
            # The results of the game open by themselves, and would hide the table.
            visitor.page.evaluate("document.querySelector('dialog[open]')?.close()")
            visitor.shoot(f"fit/{moment}")
    return found


def moment_of(view, prompt):
    """Each kind of turn is measured once, and again when the table is at its fullest."""
    streets = getattr(vabank.GAMES[view["game"]], "streets", None)
    if streets and view["street"] == streets[-1].name and prompt["kind"] == "wager":
        return "last"
    if prompt["kind"] == "arrange" and sum(len(row["cards"]) for row in prompt["rows"]) > 10:
        return "last"
    return prompt["kind"]


@pytest.mark.parametrize(
    ("game", "players", "language"),
    [pytest.param(*case, marks=() if case in HARDEST else pytest.mark.exhaustive) for case in CASES],
)
def test_a_hand_fits_every_screen(player, game, players, language):
    anna, count = player(language), SEATS[game][-1 if players == "most" else 0]
    hands = {"hands": len(MIXES[game].legs), "hands_per_game": 1} if game in MIXES else {"hands": 1}
    faults, seen = [], {"show"}
    with Company(anna, game, count, **hands, **STAKES[language]) as table:
        table.own.do("start")
        while prompt := table.until_my_turn(build_the_pot):
            moment = table.own.view["game"] if game in MIXES else moment_of(table.own.view, prompt)
            if moment not in seen:
                seen.add(moment)
                table.shown()
                if prompt["kind"] == "arrange" and (moment == "last" or table.own.view["house"]):
                    anna.lay_out()
                faults += misfits_at_every_size(anna, f"{game}-{players}-{moment}")
            answer(table.own, build_the_pot)
        table.shown()
        faults += misfits_at_every_size(anna, f"{game}-{players}-end")
    assert not faults, "\n".join(faults)


def shove(socket):
    raise_to = socket.asked["prompt"].get("raise_to")
    return {"kind": "raise", "amount": raise_to[1]} if raise_to else stay_in(socket)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("game", "count", "language"),
    [
        ("holdem", 10, "ru"),
        ("omaha5-hilo", 8, "en"),
        ("omaha-hilo", 3, "ru"),
    ],
)
def test_a_pause_side_pots_and_two_boards_fit_every_screen(player, game, count, language):
    anna, stakes = player(language), STAKES[language]
    settings = {"limit": "no", "run_it_twice": True, "straddles": True, "hands": 1, "turn_seconds": 600}
    with Company(anna, game, count, **settings, **stakes) as table:
        for place, rival in enumerate(table.rivals, 1):
            table.own.do("correct", player=rival.me["player"], by=-place * stakes["bet"])
        faults = misfits_at_every_size(anna, f"all-in-{game}-waiting")
        table.own.do("start")
        table.until_my_turn(shove)
        table.own.do("pause", on=True)
        expect(anna.page.get_by_text(anna.words("paused"), exact=True)).to_be_visible()
        faults += misfits_at_every_size(anna, f"all-in-{game}-paused")
        table.own.do("pause", on=False)
        while prompt := table.until_my_turn(shove):
            table.shown()
            faults += misfits_at_every_size(anna, f"all-in-{game}-{prompt['kind']}")
            answer(table.own, shove)
        table.shown()
        expect(anna.page.get_by_role("group", name=anna.words("board"))).to_have_count(2)
        faults += misfits_at_every_size(anna, f"all-in-{game}-end")
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("game", "language"), [("omaha", "ru"), ("stud", "en"), ("ofc-classic", "ru")])
def test_waiting_watching_and_the_end_of_a_hand_fit_every_screen(player, game, language):
    anna, guest = player(language), player(language)
    with Company(anna, game, SEATS[game][-1], straddles=True, **STAKES[language]) as table:
        table.own.do("start")
        table.until_my_turn(build_the_pot)
        answer(table.own, shove)
        expect(anna.page.locator("[data-asked]")).to_have_count(0)
        faults = misfits_at_every_size(anna, f"{game}-waiting")
        guest.go(f"/t/{table.id}").tap("just-watch")
        faults += misfits_at_every_size(guest, f"{game}-watching")
        for rival in table.rivals:
            rival.do("sit-out", on=True)
        drive([table.own], lambda: not table.own.table["in_hand"])
        expect(anna.page.get_by_text(anna.words("waiting-for-players"))).to_be_visible()
        expect(anna.page.locator(".reveal")).to_have_count(0 if table.own.view["rows"] else 1)
        faults += misfits_at_every_size(anna, f"{game}-between-hands")
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
@pytest.mark.parametrize("language", STAKES)
def test_a_fantasyland_of_17_fits_every_screen(player, language):
    anna = player(language)
    table = Rigged([anna], "ofc-jokers", absent=2, fantasyland=17, hands=1, turn_seconds=600)
    table.deal(lambda turns: "Jk" in next(turns))
    table.open()
    faults = misfits_at_every_size(rows.turn(anna), "fantasyland")
    faults += misfits_at_every_size(anna.lay_out(), "fantasyland-set")
    rows.confirm(anna)
    expect(anna.button("score")).to_be_visible()
    faults += misfits_at_every_size(anna, "fantasyland-scored")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (".mine .slot:last-child", "translate: -90% 0", "overlaps card"),
        (".mine .plate", "translate: 0 -60px", "overlaps card"),
        ("[aria-keyshortcuts=F]", "translate: 40px 0", "overlaps [Fold"),
        ("[aria-keyshortcuts=R]", "translate: 40px 0", "leaves the screen"),
        ("[aria-keyshortcuts=C] span", "letter-spacing: 3em", "is cut off"),
        (".mine .fan", "--card: 12px", "is too small"),
    ],
)
def test_the_measure_sees_what_is_spoiled(heads_up, selector, style, fault):
    assert heads_up.misfits() == []
    spoiled = heads_up.page.locator(selector)
    spoiled.evaluate("(one, style) => one.style.cssText = style", style)
    found = heads_up.misfits()
    spoiled.evaluate("one => one.style.cssText = ''")
    assert any(fault in line for line in found), found


@pytest.fixture(scope="module")
def heads_up(browser, room):
    anna = Visitor(browser, room).go("/")
    with anna.context, Company(anna, "holdem", 2) as table:
        table.own.do("start")
        table.until_my_turn()
        table.shown()
        yield anna
