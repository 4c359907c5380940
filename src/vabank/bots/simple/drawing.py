"""Which cards to keep in a draw."""

from itertools import combinations, product

from vabank.betting.game import Betting
from vabank.cards import LOW_RANK, RANK, Cards, high_to_low
from vabank.play.view import View
from vabank.ranking import Ranking


def draws_left(game: Betting, view: View) -> int:
    return game.draws - len(view.seats[view.seat or 0].drew)


def cards_to_keep(game: Betting, cards: Cards, draws: int) -> Cards:
    """`draws` counts this one and those after it."""
    first, last = game.awards[0].ranking, game.awards[-1].ranking
    if first.half == "high":
        return _for_high(first, cards)
    if first.half == "badugi":
        return _for_badugi(first, cards, draws)
    return _for_low(first, cards, draws, last)


def _for_high(ranking: Ranking, cards: Cards) -> Cards:
    category, ranks = ranking.read(ranking.strength(cards))
    paired = tuple([card for card in cards if ranks.count(card[0]) > 1])
    if category in ("two-pair", "trips") or (category == "pair" and RANK[paired[0]] > 10):
        return paired
    if category not in ("pair", "high-card"):
        return cards
    fours = list(combinations(high_to_low(cards), 4))
    flushes = [four for four in fours if len({card[1] for card in four}) == 1]
    straights = [four for four in fours if RANK[four[0]] - RANK[four[3]] == 3 and four[0][0] != "A"]
    if flushes:
        return flushes[0]
    return paired or (straights[0] if straights else fours[0][:2])


def _for_low(ranking: Ranking, cards: Cards, draws: int, other_half: Ranking) -> Cards:
    ace_low = ranking.strength(("As",)) > ranking.strength(("Ks",))
    # A seven in A-5 is about as good as an eight in 2-7.
    rank_of, good = (LOW_RANK, 7) if ace_low else (RANK, 8)
    made = ranking.read(ranking.strength(cards))[0] == "low"
    if made and max(map(rank_of.__getitem__, cards)) <= good + (2 if draws == 1 else 0):
        return cards
    # Four at most: five low cards that are not a low hand are a straight or a flush.
    wanted = sorted({rank_of[card] for card in cards if rank_of[card] <= good + (draws == 1)})[:4]
    choices = list(product(*([card for card in cards if rank_of[card] == rank] for rank in wanted)))
    return max(choices, key=other_half.strength) if len(choices) > 1 else choices[0]


def _for_badugi(ranking: Ranking, cards: Cards, draws: int) -> Cards:
    made = ranking.best(cards)
    playing = made.cards if made else ()
    low = tuple([card for card in playing if LOW_RANK[card] <= (10 if draws == 1 else 8)])
    # A king badugi is broken only early, and for a very good draw.
    rough = draws == 3 and len(low) == 3 and playing[0][0] == "K" and LOW_RANK[low[0]] <= 5
    return playing if len(playing) == len(cards) and not rough else low
