"""A rough share of the pot, from a few imagined endings of the hand.

`threats` says, for each opponent's seat, how many random hands theirs is taken to be the best of.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain, combinations
from math import comb
from random import Random

from vabank.betting.game import Betting
from vabank.bots.simple.drawing import cards_to_keep, draws_left
from vabank.bots.simple.starting import standing, two_card_score
from vabank.cards import UNKNOWN, Card, Cards, without
from vabank.play.view import View

_EFFORT = 700
"""In rankings of seven cards. A count, and no clock, keeps a seeded bot repeatable."""

Field = list[list[int]]
"""For each award, the sorted strengths of hands that an opponent may end with."""


def expected_share(game: Betting, view: View, threats: Mapping[int, float], random: Random) -> float:
    if game.draws:
        return _share_by_drawing(game, view, threats, random)
    return max(_shares_by_dealing(game, view, threats, random).values())


def best_throw(game: Betting, view: View, random: Random) -> list[Card]:
    """The cards to give up where none comes back."""
    if not view.board:
        choices = combinations(view.cards, game.own_cards)
        return without(view.cards, max(choices, key=lambda kept: two_card_score(*kept[:2])))
    rival = next(seat for seat, other in enumerate(view.seats) if seat != view.seat and not other.out)
    shares = _shares_by_dealing(game, view, {rival: 2}, random)
    return without(view.cards, max(shares, key=shares.__getitem__))


def _share(own: Sequence[int], rivals: Sequence[tuple[Field, float]]) -> float:
    halves: list[float] = []
    for half, strength in enumerate(own):
        # With no low, this half goes with the high hand, if nobody else has one either.
        chance = 1.0 if strength else halves[0]
        for field, threat in rivals:
            beaten = standing(strength, field[half]) if strength else field[half].count(0) / len(field[half])
            chance *= beaten**threat
        halves.append(chance)
    return sum(halves) / len(halves)


def _unseen(game: Betting, view: View) -> list[Card]:
    seen = {card for player in view.seats for card in (*player.cards, *player.thrown)} | set(
        chain(*view.boards)
    )
    return [card for card in game.deck if card not in seen]


def _shares_by_dealing(
    game: Betting, view: View, threats: Mapping[int, float], random: Random
) -> dict[Cards, float]:
    """For each set of own cards that may be kept to the end."""
    each = [_shares_on(tuple(board), game, view, threats, random) for board in view.boards]
    return {kept: sum(shares[kept] for shares in each) / len(each) for kept in each[0]}


def _shares_on(
    dealt: Cards, game: Betting, view: View, threats: Mapping[int, float], random: Random
) -> dict[Cards, float]:
    # Opponents who show the same, which outside stud is nothing, share one field.
    showing: dict[Cards, float] = defaultdict(float)
    for seat, threat in threats.items():
        showing[tuple([card for card in view.seats[seat].cards if card != UNKNOWN])] += threat
    # A card shared at a full stud table stands for one's own last card.
    size = game.own_cards - max(0, len(dealt) - game.board_cards)
    keeps = list(combinations(view.cards, min(size, len(view.cards))))
    to_board, to_self = max(0, game.board_cards - len(dealt)), size - len(keeps[0])
    deck, hidden = _unseen(game, view), size - min(map(len, showing))
    each = min(max(3, 6 // len(showing)), (len(deck) - to_board - to_self) // hidden)
    cost = sum(3 + comb(size, award.use.own) if award.use else 1 for award in game.awards)
    trials = max(10, _EFFORT // (cost * (len(keeps) + each * len(showing)) + 4))

    shares = dict.fromkeys(keeps, 0.0)
    pooled: list[tuple[Field, float]] = [([[] for _ in game.awards], threat) for threat in showing.values()]
    for _ in range(trials):
        cards = random.sample(deck, to_board + to_self + each * hidden)
        board, drawn = (*dealt, *cards[:to_board]), cards[to_board : to_board + to_self]
        unknown = [cards[len(cards) - hidden * (number + 1) :] for number in range(each)]
        rivals = []
        for up, threat in showing.items():
            hands = [(*up, *some[: size - len(up)]) for some in unknown]
            rivals.append(([sorted([a.strength(own, board) for own in hands]) for a in game.awards], threat))
        if to_board or to_self:
            for kept in keeps:
                shares[kept] += _share([a.strength((*kept, *drawn), board) for a in game.awards], rivals)
        else:
            # With no card to come, all the trials make one field, which tells strong hands apart.
            pooled = [
                ([sorted(old + new) for old, new in zip(field, more, strict=True)], threat)
                for (field, threat), (more, _) in zip(pooled, rivals, strict=True)
            ]
    if to_board or to_self:
        return {kept: total / trials for kept, total in shares.items()}
    return {kept: _share([a.strength(kept, dealt) for a in game.awards], pooled) for kept in keeps}


def _share_by_drawing(game: Betting, view: View, threats: Mapping[int, float], random: Random) -> float:
    left, deck = draws_left(game, view), _unseen(game, view)
    rivals = [(_field(game, view.seats[seat].drew[-1], left), threat) for seat, threat in threats.items()]
    trials = 40 // left if left else 1
    total = 0.0
    for _ in range(trials):
        cards = view.cards
        for draws in range(left, 0, -1):
            cards = _draw(game, cards, draws, deck, random)[1]
        total += _share([award.strength(cards) for award in game.awards], rivals)
    return total / trials


def _draw(game: Betting, cards: Cards, draws: int, deck: Sequence[Card], random: Random) -> tuple[int, Cards]:
    """How many cards are drawn, and the hand after it."""
    kept = cards_to_keep(game, cards, draws)
    fresh = [card for card in random.sample(deck, 2 * len(cards)) if card not in cards]
    return len(cards) - len(kept), (*kept, *fresh)[: len(cards)]


@cache
def _field(game: Betting, drew: int, left: int) -> Field:
    """How hands end that have just drawn so many cards, with `left` draws to come."""
    steps = [(run[at][0], run[at + left][1]) for run in _practice(game) for at in range(len(run) - left)]
    # Where few hands draw that many, those nearest to it stand in.
    steps.sort(key=lambda step: abs(step[0] - drew))
    alike = steps[: max(30, sum(count == drew for count, _ in steps))]
    # Some stand pat on nothing, and a bot that always believed them could be robbed.
    random = Random(0)
    bluffs = [random.sample(game.deck, game.own_cards) for _ in range(len(alike) // (3 + 3 * drew))]
    hands = [*(cards for _, cards in alike), *bluffs]
    return [sorted(map(award.strength, hands)) for award in game.awards]


@cache
def _practice(game: Betting) -> list[list[tuple[int, Cards]]]:
    """Runs of draws, longer than the game's so that pat hands are among them."""
    random, runs = Random(0), []
    for _ in range(240 // (game.draws + 2)):
        run = [(0, tuple(random.sample(game.deck, game.own_cards)))]
        for draws in range(game.draws + 2, 0, -1):
            run.append(_draw(game, run[-1][1], min(draws, game.draws), game.deck, random))
        runs.append(run[1:])
    return runs
