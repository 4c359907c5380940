"""Examples for each ranking. The ranking itself names them, orders them, and picks the remarks that hold."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from vabank.betting.game import Betting
from vabank.cards import DECK, JOKER, Cards, parse_cards, without
from vabank.games import Game
from vabank.ofc.game import OpenFace
from vabank.ranking import Category, Made, Ranking, bug_values, wild_hand, wild_strengths


@dataclass(frozen=True, slots=True)
class Example:
    made: Made | None
    """None if it does not qualify."""
    spare: Cards
    """The cards that do not play."""
    jokers: Cards = ()
    """What the jokers stand for, leaving out one that is an ace anyway."""

    @property
    def strength(self) -> int:
        return self.made.strength if self.made else 0


@dataclass(frozen=True, slots=True)
class Remark:
    about: str
    better: Example
    worse: Example
    tie: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class RankingFacts:
    id: str
    half: Literal["high", "low", "badugi"]
    joker: Literal["bug", "wild"] | None
    games: list[str]
    ladder: list[Example]
    """From the best hand down."""
    remarks: list[Remark]


class Claim(NamedTuple):
    """Is printed only for a ranking in which it is true."""

    about: str
    better: str
    worse: str
    worse_is: Category | None
    tie: bool = False
    short_deck_only: bool = False


Reader: TypeAlias = Callable[[Cards], Example]

# Where two make the same kind of high hand, the first that the deck allows is shown.
_LADDERS = {
    "high": "AsKsQsJkTs AsKsQsJsTs 9h8hJk6h5h Th9h8h7h6h QsQhQdQc7s KsKhKd9c9s AdJk9d8d6d "
    "AdJd9d8d6d JsTh9dJk7s JsTh9d8c7s 8s8h8dKc6s JsJh7d7cAs TsThAd8c6s AsQh9d7c6s AsAhAdAcJk",
    "low": "5s4h3d2cAs 6s4h3d2cAh 7s5h4d3c2s 7s6h4d3c2h 8s5h4d3c2d 8s7h6d5c3s 9s7h5d4c2s KsJh8d5c3s "
    "2s2h7d5c4s 4s4h3d3c8s 6s5h4d3c2s 7h5h4h3h2h",
    "badugi": "4s3h2dAc 5s4h3d2c 8s6h4d2c KsQhJdTc 4s3h2d9d 9s7h5d9c 3s2h8s7h 2s5s9sKs",
}
_CLAIMS = {
    "high": (
        Claim("flush-over-full-house", "AdJd9d8d6d", "KsKhKc9c9s", "full-house"),
        Claim("trips-over-straight", "8s8h8dKc6s", "JsTh9d8c7s", "straight"),
        Claim("straight-over-trips", "JsTh9d8c7s", "8s8h8dKc6s", "trips", short_deck_only=True),
        Claim("five-aces-best", "AsAhAdAcJk", "AsKsQsJsTs", "royal-flush"),
        Claim("no-five-of-a-kind", "AsKsQsJsTs", "AsAhAdAcJk", "quads"),
        Claim("joker-is-an-ace", "AsJk9d7c4s", "KsKhJk9c4d", "pair"),
        Claim("joker-is-anything", "KsKhJk9c4d", "AsAh9d9h4s", "two-pair"),
        Claim("joker-in-a-flush", "AhJk9h6h3h", "AsQsJs9s4s", "flush"),
        Claim("wheel-lowest", "6s5h4d3c2s", "5s4h3d2cAs", "straight"),
        Claim("wheel-second", "5s4h3d2cAs", "KsQhJdTc9s", "straight"),
        Claim("short-wheel", "Ts9h8d7c6s", "9s8h7d6cAs", "straight"),
        Claim("kicker", "AsAhKd9c7s", "AdAcQh9s7d", "pair"),
        Claim("full-house", "9s9h9d6c6s", "8s8h8dAcAs", "full-house"),
        Claim("suits", "KsQsJs9s7s", "KhQhJh9h7h", "flush", tie=True),
    ),
    "low": (
        Claim("qualifier", "8s7h6d5c4s", "9s4h3d2cAs", None),
        Claim("top-card", "7s6h5d4c2s", "8s5h4d3c2h", "low"),
        Claim("next-card", "8s5h4d3c2h", "8d6c4h3s2d", "low"),
        Claim("ace-low", "7s5h4d3cAs", "7h5d4c3s2h", "low"),
        Claim("ace-high", "KsQhJd9c8s", "As5h4d3c2s", "low"),
        Claim("runs-ignored", "5h4h3h2hAh", "6s4d3c2sAd", "low"),
        Claim("runs-count", "KsQhJd9c8s", "7s6h5d4c3s", "straight"),
        Claim("pairs-count", "KsQhJd9c8s", "2s2h3d4c5s", "pair"),
    ),
    "badugi": (
        Claim("same-suit", "KsQhJdTc", "5s4s3d2c", "badugi"),
        Claim("same-rank", "9s7h5d3c", "2s2h3d4c", "badugi"),
        Claim("top-card", "7s6h5d4c", "8s4h3d2c", "badugi"),
        Claim("ace-low", "4s3h2dAc", "5s4h3d2c", "badugi"),
        Claim("ace-high", "KsQhJdTc", "4s3h2dAc", "badugi"),
    ),
}


def ranking_id(ranking: Ranking, game: Game) -> str:
    """Open-face's jokers are wild in a ranking that knows nothing of them, and get a page of their own."""
    return f"{ranking.id}-wild" if isinstance(game, OpenFace) and game.jokers else ranking.id


def rankings_of(games: list[Game]) -> list[RankingFacts]:
    found: dict[str, RankingFacts] = {}
    for game in games:
        for ranking in _rankings(game):
            if (name := ranking_id(ranking, game)) not in found:
                found[name] = _ranking_facts(ranking, game)
            found[name].games.append(game.id)
    return list(found.values())


def _rankings(game: Game) -> list[Ranking]:
    if isinstance(game, OpenFace):
        return list(dict.fromkeys(row.ranking for row in game.rows))
    return [award.ranking for award in game.awards] if isinstance(game, Betting) else [game.ranking]


def _ranking_facts(ranking: Ranking, game: Game) -> RankingFacts:
    wild = isinstance(game, OpenFace)
    read = partial(_wild_example if wild else example, ranking)
    return RankingFacts(
        id=ranking_id(ranking, game),
        half=ranking.half,
        joker=None if JOKER not in game.deck else "wild" if wild else "bug",
        games=[],
        ladder=_ladder(ranking.half, read, game.deck),
        remarks=list(_remarks(ranking.half, read, game.deck)),
    )


def example(ranking: Ranking, cards: Cards) -> Example:
    made = ranking.best(cards)
    if made is None:
        return Example(None, cards)
    jokers = tuple(card for card in bug_values(made) if card[0] != "A")
    return Example(made, tuple(without(cards, made.cards)), jokers)


def _wild_example(ranking: Ranking, cards: Cards) -> Example:
    made, jokers = wild_hand(ranking, cards, wild_strengths(ranking, cards)[-1])
    return Example(made, () if made else cards, jokers)


def _ladder(half: str, read: Reader, deck: Cards) -> list[Example]:
    rungs: dict[object, Example] = {}
    for cards in map(parse_cards, _LADDERS[half].split()):
        if not without(cards, deck) and (made := (rung := read(cards)).made):
            rungs.setdefault(made.category if half == "high" else made.strength, rung)
    return sorted(rungs.values(), key=lambda rung: -rung.strength)


def _remarks(half: str, read: Reader, deck: Cards) -> Iterator[Remark]:
    for claim in _CLAIMS[half]:
        hands = parse_cards(claim.better), parse_cards(claim.worse)
        if any(without(cards, deck) for cards in hands) or (claim.short_deck_only and len(deck) >= len(DECK)):
            continue
        better, worse = map(read, hands)
        holds = better.strength == worse.strength if claim.tie else better.strength > worse.strength
        if holds and (worse.made and worse.made.category) == claim.worse_is:
            yield Remark(claim.about, better, worse, claim.tie)
