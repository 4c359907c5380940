"""The one place where a game's value meets its engine."""

from collections.abc import Iterable
from typing import Final, Unpack, cast

from vabank.betting import stakes
from vabank.betting.game import Betting
from vabank.betting.hand import BettingHand
from vabank.errors import Impossible
from vabank.games.catalogue import Game
from vabank.ofc.game import OpenFace
from vabank.ofc.hand import OpenFaceHand
from vabank.ofc.terms import OpenFaceTerms, make_setup
from vabank.paigow.casino import CasinoHand
from vabank.paigow.game import PaiGow, PaiGowTerms
from vabank.paigow.hand import PaiGowHand
from vabank.play.checks import check_stacks, check_whole, is_listed
from vabank.play.dealers import Dealer
from vabank.play.hand import Hand

_LISTS: Final = ("posts", "fantasyland", "streak")


class _BettingTerms(stakes.Terms, total=False):
    dead_small_blind: bool


class Terms(_BettingTerms, OpenFaceTerms, PaiGowTerms, total=False):
    """What a hand of any game may be played under. Each has a default."""


def terms_of(game: Game) -> frozenset[str]:
    """The keys of `Terms` that this game has a use for."""
    if isinstance(game, Betting):
        return stakes.TERMS_BY_FAMILY[game.family]
    return (OpenFaceTerms if isinstance(game, OpenFace) else PaiGowTerms).__optional_keys__


def start_hand(
    game: Game,
    dealer: Dealer,
    *,
    stacks: Iterable[int] | None = None,
    players: int | None = None,
    **terms: Unpack[Terms],
) -> Hand:
    """Open-face takes `players` in place of `stacks` for a game of points."""
    unused = terms.keys() - terms_of(game)
    if players is not None and not isinstance(game, OpenFace):
        unused.add("players")
    if unused:
        usable = ", ".join(sorted({"stacks", *terms_of(game)}))
        raise Impossible(f"{game.id} has no use for {', '.join(sorted(unused))}; it takes {usable}")
    for name in _LISTS:
        # The hand keeps its terms, so it must not keep an iterator, or a list that the caller may change.
        if name in terms and is_listed(terms[name]):
            terms[name] = tuple(terms[name])
    hand = _on_its_engine(game, dealer, stacks, players, terms)
    hand.terms = terms
    return hand


def _on_its_engine(
    game: Game, dealer: Dealer, stacks: Iterable[int] | None, players: int | None, terms: Terms
) -> Hand:
    if isinstance(game, OpenFace):
        return OpenFaceHand(make_setup(game, stacks, players, terms), dealer)
    chips = check_stacks(game.id, game.seats, stacks)
    if isinstance(game, Betting):
        forced = stakes.make_stakes(game, len(chips), **cast(_BettingTerms, terms))
        return BettingHand(game, chips, forced, dealer)
    least = check_whole("stake", terms.get("stake", game.stake))
    if isinstance(game, PaiGow):
        return PaiGowHand(game, chips, least, dealer)
    return CasinoHand(game, chips, least, dealer)
