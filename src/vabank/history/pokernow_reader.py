"""Reads the log of a PokerNow table: a CSV file with a line for each event, the newest first."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from vabank.betting.game import Betting
from vabank.cards import Cards, parse_cards
from vabank.errors import Malformed, VabankError
from vabank.games import GAMES
from vabank.history.amounts import Amount, read_amount
from vabank.history.site_hand import Move, Post, Seated, SiteHand, Verb

COLUMNS = re.compile(
    r"""(?im)^(?=[^\n]{0,200}$)(?=.*\b(?:at|order)\b).*?(?:entry["' ]*([,;\t|])|([,;\t|])["' ]*entry)"""
)

_WHO, _SUM = r'"(.*) [@#] ([\w-]+)"', r"(\d[\d.,]*)"
_DEALER = rf"(?:\(dealer: {_WHO}\)|\(dead button\))?"
_START = re.compile(rf"-- starting hand #(\d+) *(?:\(id: \w+\))? *\(?(.{{0,80}}?)\)? ?{_DEALER} --$")
_SEAT = re.compile(rf'#(\d\d?) "(.*?) [@#] ([\w-]+)" \({_SUM}\)(?: \| |$)')
_DEED = re.compile(rf"{_WHO} (folds|checks|calls|bets|raises|posts|shows|collected|gained|wins|paid)\b(.*)")
_BOARD = re.compile(r"(?i)(?:flop|turn|river)( \(second (?:run|board)\))?:.*\[(.*)\]")
_NEW_ID = re.compile(r"The player .* changed the ID from ([\w-]+) to ([\w-]+)")
_BIG_BLIND = re.compile(rf"The game's big blind was changed from {_SUM} to {_SUM}")
_OMAHA = r"(Omaha)(?: 5| Hi|/Lo| ?\(?5 Cards?\)?| 8 or Better)*"
_GAME = re.compile(rf"(?i)(No Limit|Pot Limit) (?:Texas Hold'em|{_OMAHA})$")
_POSTS: dict[str, Post] = {
    "bomb pot": "ante",
    "missing small": "dead",
    "missed small": "dead",
    "missed big": "post",
    "missing big": "post",
    "small blind": "small-blind",
    "big blind": "big-blind",
    "straddle": "straddle",
    "ante": "ante",
}
_VERBS: dict[str, Verb] = {
    "folds": "fold",
    "checks": "check",
    "calls": "call-to",
    "bets": "raise-to",
    "raises": "raise-to",
}


class _Entry(NamedTuple):
    line: int
    text: str
    at: str
    order: str


def read_log(lines: Iterable[str]) -> list[SiteHand]:
    log = _Log()
    for entry in _oldest_first(list(_entries(lines))):
        log.read(entry)
    return log.finish()


def _entries(lines: Iterable[str]) -> Iterator[_Entry]:
    rest = iter(lines)
    above, header = next((at, found) for at, line in enumerate(rest, 1) if (found := COLUMNS.match(line)))
    separator = header[1] or header[2]
    names = [name.strip("\"' \n").lower() for name in header.string.split(separator)]
    rows = csv.reader(rest, delimiter=separator, skipinitialspace=True)
    try:
        for row in rows:
            cells = dict(zip(names, map(str.strip, row), strict=False))
            if text := " ".join(cells.get("entry", "").replace("\xa0", " ").splitlines()).removeprefix("'"):
                yield _Entry(above + rows.line_num, text, cells.get("at", ""), cells.get("order", ""))
    except csv.Error as error:
        raise Malformed(
            f"line {above + rows.line_num}: {error}", "bad-line", line=above + rows.line_num
        ) from None


def _oldest_first(entries: list[_Entry]) -> list[_Entry]:
    """A spreadsheet rounds the column `order`, and then only the order of the lines is left."""
    orders = [entry.order for entry in entries]
    if all(order.isdecimal() and len(order) < 30 for order in orders) and len(set(orders)) == len(orders):
        return sorted(entries, key=lambda entry: int(entry.order))
    texts = [
        entry.text
        for entry in entries
        if entry.text.startswith(("-- starting", "Player stacks", "-- ending"))
    ]
    forward = sum(one.startswith("-- s") and other.startswith("P") for one, other in pairwise(texts))
    backward = sum(one.startswith("P") and other.startswith("-- s") for one, other in pairwise(texts))
    return entries if forward > backward else entries[::-1]


class _Log:
    """Players are known by their first id, since a name may be shared and an id may change."""

    def __init__(self) -> None:
        self._hands: list[SiteHand] = []
        self._own_cards: dict[int, Cards] = {}
        """By the place of the hand."""
        self._first_ids: dict[str, str] = {}
        self._dealer: str | None = None
        self._big_blind: Amount = 0

    def read(self, entry: _Entry) -> None:
        if start := _START.match(entry.text):
            self._start(entry, start)
        elif changed := _NEW_ID.match(entry.text):
            self._first_ids[changed[2]] = self._player(changed[1])
        elif self._hands:
            try:
                self._read_in(self._hands[-1], entry)
            except VabankError as error:
                self._hands[-1].refuse(str(error), "bad-line", entry.line)
        elif ended := re.match(r"-- ending hand #(\d+)", entry.text):
            # A long log loses its oldest lines.
            self._hands.append(SiteHand(ended[1], entry.line, "PokerNow"))

    def finish(self) -> list[SiteHand]:
        hero = self._hero()
        for place, hand in enumerate(self._hands):
            own, shown = self._own_cards.get(place), hand.shown
            holder = next((one for one in shown if own and shown[one] and set(shown[one]) <= set(own)), hero)
            if own and holder in hand.seats:
                hand.hero, hand.dealt[holder] = holder, [own]
            held = max(map(len, [own or (), *shown.values()]))
            if hand.game and hand.game.own_cards == 4 and held == 5:
                hand.game = _betting(hand.game.id.replace("omaha", "omaha5"))
        return self._hands

    def _hero(self) -> str:
        """The log is of the one who showed "your" cards, or else of the one who always had some."""
        showed, dealt = Counter[str](), Counter[str]()
        for place, hand in enumerate(self._hands):
            own = set(self._own_cards.get(place, ()))
            showed.update(one for one, cards in hand.shown.items() if cards and own.issuperset(cards))
            dealt.update(dict.fromkeys(hand.seats, 1 if own else -1))
        likeliest = (showed or dealt).most_common(2)
        is_clear = len(likeliest) == 1 or (likeliest and likeliest[0][1] > likeliest[1][1])
        return likeliest[0][0] if is_clear else ""

    def _player(self, written: str) -> str:
        return self._first_ids.get(written, written)

    def _start(self, entry: _Entry, start: re.Match[str]) -> None:
        self._hands.append(hand := SiteHand(start[1], entry.line, "PokerNow", rake=0))
        self._dealer = start[4] and self._player(start[4])
        with suppress(ValueError):
            hand.started_at = datetime.fromisoformat(entry.at)
        if named := _GAME.match(start[2] or "No Limit Texas Hold'em"):
            omaha = "omaha" + "5" * ("5" in start[2]) + "-hilo" * ("/Lo" in start[2])
            hand.game, hand.limit = (
                _betting(omaha if named[2] else "holdem"),
                "no" if named[1][0] in "Nn" else "pot",
            )
        else:
            hand.refuse_game(start[2])

    def _read_in(self, hand: SiteHand, entry: _Entry) -> None:
        text = entry.text
        if deed := _DEED.match(text):
            if (player := self._player(deed[2])) in hand.seats:
                self._read_deed(hand, entry.line, player, deed[3], deed[4])
        elif board := _BOARD.match(text):
            hand.deal_board(parse_cards(board[2]), second=bool(board[1]))
        elif text.startswith(("Player stacks:", "Players stacks:")):
            for chair, name, written, stack in _SEAT.findall(text):
                hand.seats[self._player(written)] = Seated(name, int(chair), read_amount(stack))
            hand.button = hand.seats[self._dealer].chair if self._dealer in hand.seats else None
        elif text.startswith("Your hand is "):
            self._own_cards[len(self._hands) - 1] = parse_cards(text[13:])
        elif text.startswith("-- ending hand"):
            hand.is_whole = True
        elif changed := _BIG_BLIND.match(text):
            self._big_blind = read_amount(changed[2])

    def _read_deed(self, hand: SiteHand, line: int, player: str, verb: str, rest: str) -> None:
        amount = read_amount(found[1]) if (found := re.search(_SUM, rest)) and verb != "shows" else 0
        if verb == "shows":
            cards = parse_cards(rest.strip(" .").removeprefix("a "))
            hand.shown[player] = tuple(dict.fromkeys((*hand.shown.get(player, ()), *cards)))
        elif verb == "posts" or "bomb pot" in rest:
            what: Post = next((_POSTS[name] for name in _POSTS if name in rest), "post")
            hand.posts.append((player, what, amount))
            if what == "big-blind":
                self._big_blind = max(amount, self._big_blind) if "all in" in rest else amount
            hand.bets = self._big_blind, 0
        elif verb in _VERBS:
            hand.moves.append(Move(line, _VERBS[verb], player, amount))
        elif "bounty" in rest:
            hand.bounties[player] += -amount if verb == "paid" else amount
        elif verb != "paid":
            hand.won[player] += amount


def _betting(name: str) -> Betting:
    game = GAMES[name]
    assert isinstance(game, Betting)
    return game
