"""Plays another site's hand through the engine, and compares the result with the file's."""

import re
from operator import add

from vabank.betting.game import Betting
from vabank.betting.recorded import RecordedHand
from vabank.cards import UNKNOWN
from vabank.errors import IllegalAction, Malformed, VabankError
from vabank.history.amounts import Amount, read_amounts, to_chips
from vabank.history.payouts import agreed, paid_in
from vabank.history.phh import Record
from vabank.history.replay import Replayed, misstated, refused
from vabank.history.site_hand import Move, Player, SiteHand, Source
from vabank.history.site_stakes import stakes_of
from vabank.play.actions import Action, BringIn, Call, Choose, Discard, Fold, RaiseTo
from vabank.play.checks import check_players
from vabank.play.prompts import ChoosePrompt, WagerPrompt

_BARE: dict[str, Action] = {
    "fold": Fold(),
    "check": Call(),
    "call-by": Call(),
    "call-to": Call(),
    "bring-in": BringIn(),
}
_BURNED = 5
"""The most cards that a house may leave undealt before it reshuffles."""
_CUT_OFF = "the hand is cut off"


def replay_site_hand(written: SiteHand) -> Replayed:
    if not (written.fault or written.is_whole):
        written.refuse(_CUT_OFF, "cut-off")
    if written.fault or not written.game:
        return refused(written.number, written.fault or Malformed("it names no game"))
    try:
        return _Replay(written, written.game).run()
    except VabankError as error:
        written.refuse(str(error), "bad-hand")
        return refused(written.number, written.fault or error)


class _Replay:
    def __init__(self, written: SiteHand, game: Betting) -> None:
        self._written, self._game, self._players = written, game, _in_order(written)
        self._seats = {player: seat for seat, player in enumerate(self._players)}
        check_players(
            game.id, range(2, max(game.most_seats, 10 * (game.family == "board")) + 1), len(self._players)
        )
        seated = [written.seats[player] for player in self._players]
        amounts = [
            *written.bets,
            written.cap,
            written.rake or 0,
            *(post[2] for post in written.posts),
            *(move.amount for move in written.moves),
            *written.won.values(),
            *written.cashed_out.values(),
            *map(abs, written.bounties.values()),
        ]
        chips, self._scale = read_amounts(
            {"a stack": [one.stack for one in seated], "an amount": amounts}, []
        )
        stacks = chips["a stack"]
        if 0 in stacks:
            raise Malformed(f"{seated[stacks.index(0)].name} has no chips")
        source = Source(
            site=written.site,
            table=written.table,
            started_at=written.started_at,
            currency=written.currency,
            hero=self._seats.get(written.hero or ""),
            chairs=tuple(one.chair for one in seated),
            tournament=written.tournament,
        )
        names = tuple(one.name for one in seated)
        self._record = Record(
            game,
            stakes_of(written, self._seats, self._scale),
            stacks,
            [],
            None,
            names,
            self._scale,
            source=source,
        )
        in_play = tuple(min(stack, self._chips(written.cap) or stack) for stack in stacks)
        self._hand = RecordedHand(game, in_play, self._record.stakes, any_size=True)
        self._dealt = [written.dealt[player][::-1] for player in self._players]
        self._left = len(game.deck) - game.dealt_cards * len(names) - _BURNED
        self._boards = [board[::-1] for board in written.boards]
        self._timeouts: list[int] = []

    def run(self) -> Replayed:
        written, hand, line = self._written, self._hand, self._written.line
        try:
            self._deal()
            for move in written.moves:
                line, answered = move.line, len(hand.answered)
                self._play(move)
                if line in written.timeouts:
                    self._timeouts += range(answered, len(hand.answered))
                self._deal()
            line = written.line
            self._show_down()
        except IllegalAction as error:
            why = f"line {line}: {_named(str(error), self._record.players)}"
            return Replayed(
                written.number,
                "illegal",
                self._record,
                hand,
                error=why,
                code="illegal",
                details={"line": line},
            )
        if hand.result is None:
            why = f"line {line}: {_CUT_OFF}: {_named(hand.lacking(), self._record.players)}"
            return Replayed(
                written.number,
                "unfinished",
                self._record,
                hand,
                error=why,
                code="cut-off",
                details={"line": line},
            )
        return self._compare(hand.result.net)

    def _chips(self, amount: Amount) -> int:
        return to_chips(amount, self._scale)

    def _deal(self) -> None:
        """Deals all that is due, as far as the file tells the cards."""
        hand = self._hand
        while True:
            if due := hand.due:
                seat, down, up = due
                board = self._boards[hand.next_board]
                if seat is not None and board and self._game.family == "stud" and not up:
                    hand.share_last_card()
                elif seat is not None:
                    cards = self._dealt[seat].pop() if self._dealt[seat] else ()
                    hand.deal(seat, (UNKNOWN,) * (down + up - len(cards)) + cards)
                elif len(board) >= up:
                    hand.deal(None, tuple(board.pop() for _ in range(up)))
                else:
                    return
            elif self._boards[1] and isinstance(next(iter(hand.prompts().values()), None), ChoosePrompt):
                hand.act(next(iter(hand.prompts())), Choose("twice"))
            else:
                return

    def _play(self, move: Move) -> None:
        hand, verb = self._hand, move.verb
        seat = self._seats[move.player]
        if verb == "muck" or (verb == "fold" and hand.fold_all_in(seat)):
            return
        if verb in _BARE:
            prompt = hand.prompts().get(seat)
            if verb == "check" and not hand.prompts():
                # Some sites ask the last player with chips.
                return
            if verb == "check" and isinstance(prompt, WagerPrompt) and prompt.call:
                raise IllegalAction(f"p{seat + 1} checks, but there is a bet to call")
            hand.act(seat, _BARE[verb])
        elif verb == "discard":
            hand.act(seat, Discard(move.cards or self._any_cards(seat, int(move.amount))))
            self._left -= int(move.amount)
            if self._left < 0:
                hand.return_discards()
        else:
            hand.act(seat, RaiseTo(self._chips(move.amount) + hand.bet_of(seat) * (verb == "raise-by")))

    def _any_cards(self, seat: int, count: int) -> tuple[str, ...]:
        if count > self._game.own_cards:
            raise IllegalAction(f"p{seat + 1} cannot throw {count} cards")
        return (UNKNOWN,) * count

    def _show_down(self) -> None:
        """A hand that stays unknown was given up, since one that wins a showdown must be shown."""
        hand, written = self._hand, self._written
        if self._game.draws and self._left < 0:
            hand.return_discards()
        for player, cards in written.shown.items():
            # A folded card may have been reshuffled and dealt again.
            if player in self._seats and (self._left >= 0 or self._seats[player] in hand.contenders()):
                hand.reveal(self._seats[player], cards)
        if not (hand.prompts() or hand.due):
            mucked = [self._seats[move.player] for move in written.moves if move.verb == "muck"]
            losers = [seat for seat in hand.contenders() if not written.won.get(self._players[seat])]
            for seat in losers:
                is_shown = self._players[seat] in written.shown and hand.is_known(seat)
                if seat in mucked or not is_shown:
                    hand.muck(seat)
        hand.settle()

    def _compare(self, net: tuple[int, ...]) -> Replayed:
        written, record = self._written, self._record
        paid, rake = (
            paid_in(self._hand.events, net),
            None if written.rake is None else self._chips(written.rake),
        )
        said = [self._chips(written.won.get(player, 0)) for player in self._players]
        sold = [self._seats[player] for player in written.cashed_out if player in self._seats]
        if (won := agreed(paid, said, rake, sold)) is None:
            stacks, why = tuple(map(add, record.stacks, net)), misstated(record, paid.won, said)
            line = written.line
            return Replayed(
                written.number,
                "mismatch",
                record,
                self._hand,
                stacks,
                None,
                f"line {line}: {why}",
                net,
                "mismatch",
                {"line": line},
            )
        beside = (
            written.cashed_out.get(player, 0) + written.bounties.get(player, 0) for player in self._players
        )
        net = tuple(
            gain - loss + self._chips(more) for gain, loss, more in zip(won, paid.lost, beside, strict=True)
        )
        stacks = tuple(map(add, record.stacks, net))
        return Replayed(
            written.number, "finished", record, self._hand, stacks, net=net, timeouts=self._timeouts
        )


def _in_order(written: SiteHand) -> list[Player]:
    """Those who were dealt in, from the button's left."""
    took_part = {post[0] for post in written.posts} | {move.player for move in written.moves}
    players = sorted(took_part & written.seats.keys(), key=lambda player: written.seats[player].chair)
    first = 0 if written.button is None else written.button + 1
    blinds = [player for player, what, _ in written.posts if what in ("small-blind", "big-blind")]
    if written.button is None and blinds:
        first = written.seats[blinds[-1] if len(players) == 2 else blinds[0]].chair
    return sorted(players, key=lambda player: written.seats[player].chair < first)


def _named(message: str, names: tuple[str, ...]) -> str:
    """The engine calls the seats p1, p2 and so on."""
    return re.sub(r"\bp(\d+)\b", lambda found: names[int(found[1]) - 1], message)
