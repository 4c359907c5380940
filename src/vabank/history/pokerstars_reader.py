"""Reads PokerStars text a hand at a time, so that a file of any length takes the same memory."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from vabank.betting.game import Betting
from vabank.cards import UNKNOWN, Cards, parse_cards, without
from vabank.errors import VabankError
from vabank.games import GAMES
from vabank.history import pokerstars_names as names
from vabank.history.amounts import Amount, read_amount
from vabank.history.site_hand import Move, Post, Seated, SiteHand, Verb

HEADER = re.compile(r"\W{0,9}PokerStars (?:[A-Z][\w+-]* ){0,3}(?:Hand|Game) #(\d+):(.*)")
_MOST_LINES = 5000

_SUM = r"[^\d\s(]{0,3}\s?(\d[\d.,]*)"
"""With any sign of a currency, even one that was decoded wrongly."""
_GAMES = {name: game for game, name in names.GAMES.items()} | {"Triple Draw A-5 Lowball": "triple-draw-a5"}
_LIMITS = {name: limit for limit, name in names.LIMITS.items()}
_GAME = re.compile(r"(?:^|[(}]|\b[A-Z]{2,4}|Freeroll|\d\b(?!\+? (?:Card|Hold'em No Limit \(Button)))\s*$")
_LIMIT = re.compile(r"(.*?) (No Limit|Pot Limit|Limit)\b(.*)")
_STAKES = re.compile(rf"{_SUM}/{_SUM}|Button Blind\s?{_SUM}")
_CAP = re.compile(rf"- {_SUM} Cap")
_CURRENCY = re.compile(r"\b(USD|EUR|GBP|CAD|INR)\)")
_TIME = re.compile(r"(\d{4})/(\d\d?)/(\d\d?) (?:- )?(\d\d?):(\d\d):(\d\d) \(?(ET|UTC)")
_TABLE = re.compile(r"Table '(.*)'.*?(?:Seat #(\d{1,2}) is the button)?$")
_SEAT = re.compile(rf"Seat (\d\d?): (.+) \({_SUM} in chips")
_ACTION = re.compile(r"(.+): (folds|checks|calls|bets|raises|posts|brings|discards|stands|shows|mucks)\b(.*)")
_AMOUNT = re.compile(rf"(?: [a-z&]+)* {_SUM}(?: to {_SUM})?")
_COLLECTED = re.compile(rf"(.+) (?:collected {_SUM} from (?:main |side )?pot|cashed out the hand for {_SUM})")
_BRACKETS = re.compile(r" ?\[([^][]*)\]")
_DEALT = re.compile(r"Dealt to (.+?)((?: \[[2-9TJQKAcdhs ]*\]){1,2})$")
_STREET = re.compile(
    r"\*\*\* (FIRST |SECOND |THIRD )?(?:PRE-FLOP|FLOP|TURN|RIVER) \*\*\* (?:\[.*\] )?\[(.*)\]"
)
_AWAY = re.compile(r"(.+?):? (has timed out|is sitting out|has returned)")
_RAKE = re.compile(rf"Total pot .*?\| Rake {_SUM}")
_BLIND = re.compile(r"(?:\(button\) )?\(((?:small|big|button) blind)\)")
_POSTS: dict[str, Post] = {
    "small blind": "small-blind",
    "big blind": "big-blind",
    "button blind": "big-blind",
    "the ante": "ante",
    "straddle": "straddle",
}
_BARE: dict[str, Verb] = {
    "folds": "fold",
    "checks": "check",
    "stands": "discard",
    "mucks": "muck",
}

_PAYING: dict[str, Verb] = {
    "calls": "call-by",
    "bets": "raise-to",
    "raises": "raise-to",
    "brings": "bring-in",
}


def split_hands(lines: Iterable[str]) -> Iterator[tuple[str, int, list[str]]]:
    """Each hand's number, the number of its first line, and its lines."""
    number, first, held = "", 0, list[str]()
    for place, line in enumerate(lines, 1):
        if "PokerStars " in line and (header := HEADER.match(line)):
            if held:
                yield number, first, held
            number, first, held = header[1], place, [line]
        elif 0 < len(held) < _MOST_LINES:
            held.append(line)
    if held:
        yield number, first, held


def read_hand(number: str, first: int, lines: list[str]) -> SiteHand:
    hand, place = SiteHand(number, first, "PokerStars"), first
    try:
        _read_header(hand, " ".join(lines[0].partition(":")[2].split()))
        read = _read_setup
        for place, line in enumerate(lines[1:], first + 1):
            text = line.strip().replace("\xa0", " ")
            if text.startswith("*** SUMMARY"):
                read = _read_summary
            elif read is _read_setup and not text.startswith(("Seat ", "Table '")) and hand.seats and text:
                read = _read_play
            read(hand, text, place)
    except VabankError as error:
        hand.refuse(str(error), "bad-line", place)
    return hand


def _read_header(hand: SiteHand, text: str) -> None:
    named, limit, rest = (
        found.groups() if (found := _LIMIT.match(text)) else (text.partition(" (")[0], "", "")
    )
    name = max((name for name in _GAMES if named.endswith(name)), key=len, default="")
    game = GAMES.get(_GAMES.get(name, ""))
    if not (limit and isinstance(game, Betting) and _GAME.search(named.removesuffix(name))):
        hand.refuse_game(re.split(r"\(|\b(?:USD|EUR|GBP|Freeroll) ", named)[-1].strip())
        return
    hand.game, hand.limit = game, _LIMITS[limit]  # type: ignore[assignment]
    if stakes := _STAKES.search(rest):
        low, high = read_amount(stakes[1] or stakes[3]), read_amount(stakes[2] or stakes[3])
        hand.bets = (low, high) if hand.limit == "fixed" else (high, high)
    hand.tournament = "Tournament #" in named
    hand.cap = read_amount(cap[1]) if (cap := _CAP.search(rest)) else 0
    hand.currency = currency[1] if (currency := _CURRENCY.search(rest)) else ""
    if time := _TIME.search(rest):
        with suppress(ValueError, ZoneInfoNotFoundError):
            year, month, day, hour, minute, second = map(int, time.groups()[:6])
            zone = UTC if time[7] == "UTC" else ZoneInfo("America/New_York")
            hand.started_at = datetime(year, month, day, hour, minute, second, tzinfo=zone)


def _read_setup(hand: SiteHand, text: str, place: int) -> None:
    if seat := _SEAT.match(text):
        hand.seats[seat[2]] = Seated(seat[2], int(seat[1]), read_amount(seat[3]))
        if text.endswith("is sitting out"):
            hand.away[seat[2]] = True
    elif table := _TABLE.match(text):
        hand.table, hand.button = table[1], int(table[2]) if table[2] else None
    else:
        _read_play(hand, text, place)


def _read_play(hand: SiteHand, text: str, place: int) -> None:
    if (action := _ACTION.match(text)) and action[1] in hand.seats:
        _read_action(hand, place, *action.groups())
    elif text.startswith("***"):
        if street := _STREET.match(text):
            if street[1] == "THIRD ":
                hand.refuse_game("three boards")
            # Courchevel's flop may repeat the card that came before it.
            is_courchevel = hand.game and hand.game.id.startswith("courchevel")
            early = [board[0] for board in hand.boards if board and is_courchevel]
            hand.deal_board(tuple(without(parse_cards(street[2]), early)), second=street[1] == "SECOND ")
    elif (dealt := _DEALT.match(text)) and dealt[1] in hand.seats:
        cards = parse_cards(dealt[2].rpartition("[")[2][:-1])
        if len(cards) > 1 and not hand.dealt[dealt[1]]:
            hand.hero = hand.hero or dealt[1]
        hand.dealt[dealt[1]].append(cards)
    elif (won := _COLLECTED.match(text)) and won[1] in hand.seats:
        if won[2]:
            hand.won[won[1]] += read_amount(won[2])
        else:
            hand.cashed_out[won[1]] = read_amount(won[3])
    elif (away := _AWAY.match(text)) and away[1] in hand.seats:
        hand.away.pop(away[1], None)
        if away[2] != "has returned":
            hand.away[away[1]] = away[2] == "is sitting out"
    elif text.startswith("Hand cancelled"):
        hand.refuse("the hand was cancelled", "cancelled")


def _read_action(hand: SiteHand, place: int, player: str, verb: str, rest: str) -> None:
    if player in hand.away and verb != "posts":
        if verb in _BARE:
            hand.timeouts.add(place)
        if verb not in _BARE or not hand.away[player]:
            del hand.away[player]
    if verb in _BARE:
        hand.moves.append(Move(place, _BARE[verb], player))
    elif verb == "posts":
        what, amount = rest.strip(), _amount(rest)
        if what.startswith("small & big"):
            live = min(amount, hand.bets[0])
            hand.posts += [(player, "dead", amount - live), (player, "post", live)]
        else:
            hand.posts.append(
                (player, next((_POSTS[name] for name in _POSTS if what.startswith(name)), "post"), amount)
            )
    elif verb == "discards":
        hand.moves.append(Move(place, "discard", player, int(_amount(rest)), _cards(rest)))
    elif verb != "shows":
        hand.moves.append(Move(place, _PAYING[verb], player, _amount(rest)))
    if verb == "shows" or (verb == "folds" and "[" in rest):
        hand.shown[player] = _cards(rest)


def _read_summary(hand: SiteHand, text: str, place: int) -> None:
    if rake := _RAKE.match(text):
        hand.rake, hand.is_whole = read_amount(rake[1]), True
    elif text.startswith("Total pot"):
        hand.is_whole = True
    elif text.startswith("Seat ") and (" mucked [" in text or " blind)" in text):
        chair = text[5:].partition(":")[0]
        for player, seated in hand.seats.items():
            if str(seated.chair) == chair:
                _read_ending(hand, player, text.partition(f": {player} ")[2])


def _read_ending(hand: SiteHand, player: str, text: str) -> None:
    if "mucked [" in text and (cards := _cards(text.rpartition("mucked")[2])):
        hand.shown[player] = cards
    # Only the summary names a blind whose ante took all that they had.
    if (blind := _BLIND.match(text)) and (player, "ante", hand.seats[player].stack) in hand.posts:
        hand.posts.insert(0, (player, _POSTS[blind[1]], 0))


def _amount(text: str) -> Amount:
    found = _AMOUNT.match(text)
    return read_amount(found[2] or found[1] if found else text.strip())


def _cards(text: str) -> Cards:
    cards = parse_cards(found[1]) if (found := _BRACKETS.search(text)) else ()
    return tuple(card for card in cards if card != UNKNOWN)
