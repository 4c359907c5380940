"""Writes a hand as PokerStars does at a play-money ring game or a freeroll, which is what trackers read."""

from collections import Counter
from collections.abc import Mapping
from datetime import UTC, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from vabank.betting.game import Betting
from vabank.cards import UNKNOWN, Card, without
from vabank.history.night import SeenHand, TableInfo
from vabank.history.pokerstars_names import GAMES, LIMITS, STREETS, bracket, describe, plain_name
from vabank.history.seen_hands import Unsayable, is_tabled, parts_of, refuse_bounty, stakes_of
from vabank.play import events as e
from vabank.play.view import View

_NUMERALS = tuple(
    zip((100, 90, 50, 40, 10, 9, 5, 4, 1), ("C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"), strict=True)
)
_HANDS_A_TABLE = 10**6
_RUNS = ("FIRST ", "SECOND ")
_BLINDS = {
    "small-blind": "small blind",
    "big-blind": "big blind",
    "straddle": "straddle",
    "post": "big blind",
}


def write_stars(table: TableInfo, hand: SeenHand, names: Mapping[tuple[int, str], str]) -> str:
    return _Writer(hand, [names[seated.player, seated.name] for seated in hand.seats]).text(table)


class _Writer:
    def __init__(self, hand: SeenHand, names: list[str]) -> None:
        self._hand, self._names, self._parts = hand, names, parts_of(hand)
        game = self._parts.game
        if not (isinstance(game, Betting) and game.id in GAMES):
            raise Unsayable(f"PokerStars has no {game.name}", "game")
        self._game, self._stakes = game, stakes_of(game, hand)
        self._button_blind = game.forced == "button-blind"
        self._check_the_table()
        self._view = View.of([self._parts.started], hand.seat)
        self._lines: list[str] = []
        self._price = max([blind.amount for blind in self._stakes.blinds], default=0)
        two_boards = any(isinstance(event, e.BoardDealt) and event.run for event in self._parts.play)
        self._runs = _RUNS if two_boards else ("",)
        self._by_chair = sorted(range(len(names)), key=lambda seat: hand.seats[seat].chair)
        self._folded: dict[int, str] = {}
        self._showdown: list[int] = []
        """Those who showed or mucked, in turn."""

    def text(self, table: TableInfo) -> str:
        self._head(table)
        play = self._parts.play
        dealing = next(at for at, event in enumerate(play) if isinstance(event, e.RanTwice | e.StreetBegan))
        self._forced_bets(play[:dealing])
        for event in play[dealing:]:
            self._view.watch(event)
            self._tell(event)
        for run in range(len(self._runs)):
            self._show_down(run)
        tabled = [seat for seat in self._showdown if is_tabled(self._view.seats[seat])]
        self._shows_afterwards(tabled)
        self._summary(tabled)
        return "\n".join(self._lines) + "\n"

    def _check_the_table(self) -> None:
        game, stakes = self._game, self._stakes
        refuse_bounty(self._parts, "PokerStars text")
        if stakes.bomb_pot:
            raise Unsayable("it was a bomb pot, and trackers need blinds", "bomb-pot")
        only = "fixed" if game.family == "stud" else "no" if self._button_blind else stakes.limit
        if stakes.limit != only:
            raise Unsayable(f"PokerStars has {game.name} only at {only} limit", "game")
        if self._button_blind and "small_blind" in self._hand.terms:
            raise Unsayable(f"PokerStars has {game.name} only with a button blind", "game")

    def _head(self, table: TableInfo) -> None:
        hand, stakes = self._hand, self._stakes
        if stakes.limit == "fixed":
            level = f"{stakes.small_bet}/{stakes.big_bet}"
        elif self._button_blind:
            # Trackers want the space that stands before a currency.
            level = f"Button Blind {stakes.small_bet} - Ante {max(stakes.antes, default=0)} "
        else:
            level = f"{hand.terms.get('small_blind', max(1, stakes.small_bet // 2))}/{stakes.small_bet}"
        number = table.serial * _HANDS_A_TABLE + hand.number
        game, chairs = f"{GAMES[self._game.id]} {LIMITS[stakes.limit]}", f"{hand.chairs_at(table)}-max"
        if table.freezeout:
            tournament = table.serial if table.tournament is None else table.tournament
            title = f"Tournament #{tournament}, Freeroll  {game} - Level {_roman(hand.level or 1)}"
            place = f"'{tournament} {table.number or 1}' {chairs}"
        else:
            title = f" {game}"
            place = f"'{plain_name(table.name) or f'vabank_{table.serial}'}' {chairs} (Play Money)"
        # Trackers want a player there, and the last to act stands for a button on an empty chair.
        button = "" if self._game.family == "stud" else f" Seat #{hand.seats[-1].chair + 1} is the button"
        self._lines += [
            f"PokerStars Hand #{number}: {title} ({level}) - {_when(hand.dated)}",
            f"Table {place}{button}",
            *(f"{self._seat(seat)} ({self._view.seats[seat].stack} in chips)" for seat in self._by_chair),
        ]

    def _forced_bets(self, events: list[e.Event]) -> None:
        """Antes come first, even one paid after the blind, and without any part that came straight back."""
        antes: Counter[int] = Counter()
        for event in events:
            if isinstance(event, e.Returned):
                antes[event.seat] -= event.amount
            elif isinstance(event, e.Posted) and event.what == "ante":
                antes[event.seat] += event.amount
        for seat in filter(antes.get, self._by_chair):
            self._view.watch(e.Posted(seat, "ante", antes[seat]))
            self._pays(seat, f"posts the ante {antes[seat]}")
        for event in events:
            if isinstance(event, e.Posted) and event.what != "ante":
                self._view.watch(event)
                self._pays(event.seat, f"posts {self._blind(event.what)} {event.amount}")

    def _tell(self, event: e.Event) -> None:
        view = self._view
        match event:
            case e.StreetBegan(street):
                first = street == self._game.streets[0].name
                self._price *= first
                if (first or self._game.family != "board") and STREETS[street][0]:
                    self._lines.append(f"*** {STREETS[street][0]} ***")
            case e.BoardDealt():
                self._board(event)
            case e.Dealt():
                self._deal(event)
            case e.Posted(seat, _, amount):
                self._price = self._stakes.bring_in
                self._pays(seat, f"brings in for {amount}")
            case e.Folded(seat):
                only_ante = view.seats[seat].paid <= (self._stakes.antes[seat] if self._stakes.antes else 0)
                self._folded[seat] = f"folded {STREETS[view.street][1]}" + " (didn't bet)" * only_ante
                self._says(seat, "folds")
            case e.Called(seat, amount):
                self._pays(seat, f"calls {amount}" if amount else "checks")
            case e.Raised(seat, to):
                self._pays(seat, f"raises {to - self._price} to {to}" if self._price else f"bets {to}")
                self._price = to
            case e.Returned(seat, amount):
                self._lines.append(f"Uncalled bet ({amount}) returned to {self._names[seat]}")
            case e.Discarded():
                self._discard(event)
            case e.Shown(seat) | e.Mucked(seat) if seat not in self._showdown:
                self._showdown.append(seat)

    def _board(self, dealt: e.BoardDealt) -> None:
        view = self._view
        board = view.boards[dealt.run]
        if self._game.family == "stud":
            self._lines[-1] += f" {bracket(board)}"
            return
        street = "PRE-FLOP" if view.street == "preflop" else STREETS[view.street][0]
        run = _RUNS[dealt.run] if len(view.boards) > 1 else ""
        cards = bracket(board) if len(board) <= 3 else f"{bracket(board[:-1])} {bracket(board[-1:])}"
        self._lines.append(f"*** {run}{street} *** {cards}")

    def _deal(self, dealt: e.Dealt) -> None:
        seat, own = dealt.seat, dealt.seat == self._hand.seat
        new = dealt.down + dealt.up if own else dealt.up
        if not new:
            return
        old = without(self._cards(seat) if own else self._view.seats[seat].up, new)
        line = f"Dealt to {self._names[seat]} {f'{bracket(old)} ' * bool(old)}{bracket(new)}"
        # All throw before any is served here, and there each is served at once.
        after = [
            at for at, told in enumerate(self._lines) if told.startswith(f"{self._names[seat]}: discards")
        ]
        self._lines.insert(after[-1] + 1 if after else len(self._lines), line)

    def _discard(self, thrown: e.Discarded) -> None:
        own, count = thrown.seat == self._hand.seat, len(thrown.cards)
        if count:
            self._says(
                thrown.seat, f"discards {count} card{'s' * (count > 1)}" + f" {bracket(thrown.cards)}" * own
            )
        else:
            self._says(thrown.seat, "stands pat" + f" on {bracket(self._cards(thrown.seat))}" * own)

    def _show_down(self, run: int) -> None:
        view = self._view
        if self._showdown:
            self._lines.append(f"*** {self._runs[run]}SHOW DOWN ***")
        for seat in self._showdown:
            if is_tabled(view.seats[seat]):
                self._says(seat, f"shows {bracket(self._cards(seat))} ({self._made(seat, run)})")
            else:
                self._says(seat, "mucks hand")
        for award in sorted(view.awards, key=lambda award: -award.pot):
            for share in award.shares if award.run == run else ():
                if share.amount:
                    pot = self._pot(award.pot).lower()
                    self._lines.append(f"{self._names[share.seat]} collected {share.amount} from {pot}")

    def _shows_afterwards(self, tabled: list[int]) -> None:
        for shown in self._parts.afterwards:
            self._view.watch(shown)
        for seat, player in enumerate(self._view.seats):
            # Outside the games with a board, trackers take a card's place in the brackets for its street.
            if seat not in tabled and player.shown and (is_tabled(player) or self._game.family == "board"):
                self._says(seat, f"shows {bracket(self._cards(seat) if is_tabled(player) else player.shown)}")
            elif player.won and not self._showdown:
                self._says(seat, "doesn't show hand")

    def _summary(self, tabled: list[int]) -> None:
        view, pots = self._view, self._pots()
        each = "".join(f" {self._pot(pot)} {pots[pot]}." for pot in sorted(pots)) * (len(pots) > 1)
        self._lines += ["*** SUMMARY ***", f"Total pot {pots.total()}{each} | Rake 0"]
        self._lines += ["Hand was run twice"] * (e.RanTwice() in self._parts.play)
        self._lines += [
            f"{self._runs[run]}Board {bracket(board)}" for run, board in enumerate(view.boards) if board
        ]
        places = [(len(view.seats) - 1, "button")] * (self._game.family != "stud" and not self._button_blind)
        places += [
            (blind.seat, self._blind(blind.name)) for blind in self._stakes.blinds if blind.name != "straddle"
        ]
        for seat in self._by_chair:
            place = "".join(f" ({name})" for holder, name in places if holder == seat)
            self._lines.append(f"{self._seat(seat)}{place} {self._fate(seat, seat in tabled)}")

    def _fate(self, seat: int, tabled: bool) -> str:
        cards = self._cards(seat)
        if seat in self._folded:
            return self._folded[seat]
        if not self._showdown:
            return f"collected ({self._view.seats[seat].won})"
        if not tabled:
            return "mucked" + f" {bracket(cards)}" * (UNKNOWN not in cards)
        ends = []
        for run in range(len(self._runs)):
            awards = [award for award in self._view.awards if award.run == run]
            won = sum(share.amount for award in awards for share in award.shares if share.seat == seat)
            made = "a " * (self._game.awards[0].ranking.half == "badugi") + self._made(seat, run)
            ends.append(f"and {f'won ({won})' if won else 'lost'} with {made}")
        return f"showed {bracket(cards)} {', '.join(ends)}"

    def _pots(self) -> Counter[int]:
        pots: Counter[int] = Counter()
        for award in self._view.awards:
            pots[award.pot] += sum(share.amount for share in award.shares)
        return pots

    def _pot(self, number: int) -> str:
        count = len(self._pots())
        if number:
            return "Side pot" + f"-{number}" * (count > 2)
        return "Main pot" if count > 1 else "Pot"

    def _cards(self, seat: int) -> list[Card]:
        """In the order of the deal: stud's last card follows the upcards."""
        player = self._view.seats[seat]
        return player.down[:2] + player.up + player.down[2:]

    def _made(self, seat: int, run: int) -> str:
        return describe(self._game, self._cards(seat), self._view.boards[run])

    def _blind(self, what: e.Forced) -> str:
        return "button blind" if self._button_blind and what == "big-blind" else _BLINDS[what]

    def _seat(self, seat: int) -> str:
        return f"Seat {self._hand.seats[seat].chair + 1}: {self._names[seat]}"

    def _says(self, seat: int, words: str) -> None:
        self._lines.append(f"{self._names[seat]}: {words}")

    def _pays(self, seat: int, words: str) -> None:
        self._says(seat, words + " and is all-in" * (not self._view.seats[seat].stack))


def _when(moment: datetime) -> str:
    """Trackers go by the Eastern time in the brackets."""
    when = f"{moment.astimezone(UTC):%Y/%m/%d %H:%M:%S} UTC"
    try:
        return f"{when} [{moment.astimezone(ZoneInfo('America/New_York')):%Y/%m/%d %H:%M:%S} ET]"
    except ZoneInfoNotFoundError:
        return when


def _roman(number: int) -> str:
    for value, letters in _NUMERALS:
        if number >= value:
            return letters * (number // value) + _roman(number % value)
    return ""
