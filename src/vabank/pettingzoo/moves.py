"""An agent's numbered moves. Cards are picked one at a time, and make an action once there are enough."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from math import inf
from numbers import Real
from typing import NamedTuple, TypeAlias

from vabank.betting.game import Betting
from vabank.cards import Card, without
from vabank.errors import IllegalAction, Impossible
from vabank.games import Game
from vabank.paigow.casino import SettingPrompt
from vabank.play.actions import Action, Arrange, Call, Choose, Discard, Fold, RaiseTo
from vabank.play.checks import is_listed
from vabank.play.prompts import ArrangePrompt, ChoosePrompt, DiscardPrompt, Prompt, WagerPrompt
from vabank.play.view import View

Size: TypeAlias = float | str
_USUAL_BETS, _USUAL_STAKES = ("min", 0.5, 1, "max"), ("min", 2, 5, "max")


class Pick(NamedTuple):
    card: Card
    row: int | None
    """None to throw it."""


class Moves:
    def __init__(self, game: Game, start: View, bet_sizes: Iterable[Size] | None) -> None:
        """`start` is a view of any hand under the same terms."""
        self._sizes = _check_sizes(game, start, bet_sizes)
        cards = list(dict.fromkeys(game.deck))
        self.names: list[str] = []
        if isinstance(game, Betting):
            self.names += ["fold", "call", *(f"raise {size}" for size in self._sizes)]
            self.names += ["once", "twice"] * bool(start.terms and start.terms.get("run_it_twice"))
            self.names += ["draw"] * bool(game.draws)
            if game.draws or game.dealt_cards > game.own_cards:
                self.names += [f"throw {card}" for card in cards]
        else:
            self.names += [f"stake {size}" for size in self._sizes]
            self.names += [f"{row.name} {card}" for row in start.rows for card in cards]
        self._numbers = {name: number for number, name in enumerate(self.names)}

    def legal(self, prompt: Prompt, picks: Sequence[Pick]) -> dict[int, Action | Pick]:
        """What each move that is allowed stands for."""
        return {self._numbers[name]: move for name, move in self._by_name(prompt, picks).items()}

    def _by_name(self, prompt: Prompt, picks: Sequence[Pick]) -> dict[str, Action | Pick]:
        moves: dict[str, Action | Pick] = {}
        match prompt:
            case WagerPrompt(raise_to=limits, price=price, pot_raise=pot_raise):
                moves |= {"call": Call(), "fold": Fold()} if prompt.can_fold else {"call": Call()}
                if limits:
                    amounts = self._amounts(*limits, price, pot_raise - price)
                    moves |= {f"raise {size}": RaiseTo(amount) for amount, size in amounts.items()}
            case ChoosePrompt(between=(least, most)):
                amounts = self._amounts(least, most, 0, least)
                moves |= {f"stake {size}": Choose(amount) for amount, size in amounts.items()}
            case ChoosePrompt(options=options):
                moves |= {option: Choose(option) for option in options}
            case DiscardPrompt():
                moves |= {f"throw {card}": Pick(card, None) for card in _left(prompt.cards, picks)}
                if len(picks) >= prompt.least:
                    moves["draw"] = Discard([pick.card for pick in picks])
            case ArrangePrompt():
                moves |= {
                    f"{prompt.rows[row].name} {card}": Pick(card, row) for card, row in _places(prompt, picks)
                }
        return moves

    def _amounts(self, least: int, most: int, base: int, unit: int) -> dict[int, Size]:
        """Each amount once. Where several sizes come to it, the one that needs no cutting stands for it."""
        ends = {"min": least, "max": most}
        wanted = {
            size: ends[size] if isinstance(size, str) else base + round(size * unit) for size in self._sizes
        }
        amounts: dict[int, Size] = {}
        for size in sorted(wanted, key=lambda size: (size not in ends, not least <= wanted[size] <= most)):
            amounts.setdefault(min(most, max(least, wanted[size])), size)
        return amounts


def completed(prompt: Prompt, picks: Sequence[Pick]) -> Action | None:
    """The action that the picks make, if no more can be added."""
    if isinstance(prompt, DiscardPrompt) and len(picks) == prompt.most:
        return Discard([pick.card for pick in picks])
    if isinstance(prompt, ArrangePrompt) and len(picks) == prompt.place:
        return Arrange(_draft(prompt, picks))
    return None


def _left(cards: Iterable[Card], picks: Sequence[Pick]) -> list[Card]:
    return without(cards, [pick.card for pick in picks])


def _draft(prompt: ArrangePrompt, picks: Sequence[Pick]) -> list[list[Card]]:
    return [[*row.cards, *(card for card, to in picks if to == at)] for at, row in enumerate(prompt.rows)]


def _places(prompt: ArrangePrompt, picks: Sequence[Pick]) -> set[tuple[Card, int]]:
    draft, left = _draft(prompt, picks), _left(prompt.cards, picks)
    if not isinstance(prompt, SettingPrompt):
        return {
            (card, at) for at, row in enumerate(prompt.rows) if len(draft[at]) < row.size for card in left
        }
    # Against the house a foul may not be set, so a card goes only where some legal setting has it.
    places = set()
    for front in combinations(left, prompt.rows[0].size - len(draft[0])):
        back = without(left, front)
        with suppress(IllegalAction):
            prompt.check(Arrange([[*draft[0], *front], draft[1] + back]))
            places |= {(card, 0) for card in front} | {(card, 1) for card in back}
    return places


def _check_sizes(game: Game, start: View, sizes: Iterable[Size] | None) -> list[Size]:
    if game.family == "ofc" or start.limit == "fixed":
        if sizes is not None:
            why = (
                "has no bets" if game.family == "ofc" else 'is at fixed limit: add limit="no" or limit="pot"'
            )
            raise Impossible(f"bet_sizes cannot be chosen, since {game.id} {why}")
        return [] if game.family == "ofc" else ["min"]
    if sizes is None:
        return list(_USUAL_BETS if isinstance(game, Betting) else _USUAL_STAKES)
    listed = list(sizes) if is_listed(sizes) else []
    if not listed or not all(map(_is_size, listed)):
        raise Impossible(f'bet_sizes is a list of numbers above zero, "min" and "max", not {sizes!r}')
    return list(dict.fromkeys(size if isinstance(size, str) or size % 1 else int(size) for size in listed))


def _is_size(size: object) -> bool:
    if isinstance(size, str):
        return size in ("min", "max")
    return isinstance(size, Real) and not isinstance(size, bool) and 0 < float(size) < inf
