"""The rule for what is kept between draws.

A made hand with no card above `pat` stands. Any other keeps its cards of rank `keep` or lower, less those
that pair (in badugi, less those that do not play), and less the highest if they make a straight or a flush.
A game for high stands on a straight or better, and else keeps its pairs, four to a flush, four to an open
straight, or its top card.
"""

from collections.abc import Iterable, Sequence

from vabank.betting.game import Betting
from vabank.cards import RANKS, Cards
from vabank.errors import Impossible, Malformed
from vabank.odds.kernels.spot import Spot
from vabank.odds.kernels.strength import EACH_SUIT
from vabank.odds.result import Rule
from vabank.odds.tables import ace_is_low
from vabank.play.checks import is_listed


def ranks_up(game: Betting) -> str:
    return "A" + RANKS[:-1] if ace_is_low(game.awards[0].ranking) else RANKS


def usual_rule(game: Betting) -> Rule:
    ranking = game.awards[0].ranking
    if ranking.half == "high":
        return Rule("A", "A")
    if ranking.half == "badugi":
        return Rule("8", "Q")
    keep, pat = ("7", "8") if ace_is_low(ranking) else ("8", "9")
    # A rough low seldom has a badugi to go with it.
    return Rule(keep, pat if len(game.awards) == 1 else keep)


def read_rules(game: Betting, hands: Sequence[Cards], keep: object, pat: object) -> list[Rule]:
    """Unless `keep` is given, nobody later throws a rank that they chose to hold in the first draw."""
    usual, height = usual_rule(game), ranks_up(game).index
    if game.awards[0].ranking.half == "high":
        if keep is not None or pat is not None:
            raise Impossible(f"keep and pat are for lowball and badugi, and {game.id} is played for high")
        return [usual] * len(hands)
    rules = []
    for hand, kept, stood in zip(hands, _ranks("keep", keep, hands), _ranks("pat", pat, hands), strict=True):
        if kept and stood and height(stood) < height(kept):
            raise Impossible(f"pat ({stood}) cannot be lower than keep ({kept})", "pat-below-keep")
        kept = kept or max([usual.keep, *(card[0] for card in hand)], key=height)
        rules.append(Rule(min(kept, stood or kept, key=height), stood or max(usual.pat, kept, key=height)))
    return rules


def _ranks(name: str, given: object, hands: Sequence[Cards]) -> list[str]:
    listed = list(given) if isinstance(given, Iterable) and is_listed(given) else [given] * len(hands)
    if len(listed) != len(hands):
        raise Impossible(f"{name} is one rank, or one for each of the {len(hands)} hands, not {given!r}")
    ranks = ["" if rank is None else str(rank).strip().upper().replace("10", "T") for rank in listed]
    for rank, typed in zip(ranks, listed, strict=True):
        if typed is not None and rank not in tuple(RANKS):
            raise Malformed(f"{name} is a rank such as 8 or J, not {typed!r}", "bad-rank", rank=str(typed))
    return ranks


def set_rule(spot: Spot, game: Betting, player: int, rule: Rule, draws_after: int | slice) -> None:
    order = ranks_up(game)
    for field, top in (spot.keep, rule.keep), (spot.pat, rule.pat):
        ranks = sum(1 << RANKS.index(rank) for rank in order[: order.index(top) + 1])
        field[player, draws_after] = ranks * EACH_SUIT
