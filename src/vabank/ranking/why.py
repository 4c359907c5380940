"""Says in English why one hand beats another."""

from vabank.ranking.made import Category, Made, rank_name

_CATEGORIES: dict[Category, str] = {
    "high-card": "a high card",
    "pair": "a pair",
    "two-pair": "two pair",
    "trips": "three of a kind",
    "straight": "a straight",
    "flush": "a flush",
    "full-house": "a full house",
    "quads": "four of a kind",
    "straight-flush": "a straight flush",
    "royal-flush": "a royal flush",
    "five-aces": "five aces",
    "low": "a low hand",
}
_ORDINALS = ("top", "second", "third", "fourth", "fifth")
_SIZES = ("one card", "two cards", "three cards", "four cards")


def why_better(winner: Made, loser: Made) -> str:
    """Names the category, or the first card, that tells two unequal hands of one ranking apart."""
    if winner.category != loser.category:
        return f"{_CATEGORIES[winner.category]} beats {_CATEGORIES[loser.category]}"
    if len(winner.ranks) != len(loser.ranks):
        return f"{_SIZES[len(winner.ranks) - 1]} that play beat {_SIZES[len(loser.ranks) - 1]}"
    place = next(place for place, rank in enumerate(winner.ranks) if rank != loser.ranks[place])
    better, worse = winner.ranks[place], loser.ranks[place]
    grouped = sum(winner.ranks.count(rank) > 1 for rank in winner.ranks)
    if place < grouped:
        group = "the second pair" if winner.category == "two-pair" else "the pair"
        groups = f"{rank_name(better, many=True)} beat {rank_name(worse, many=True)}"
        return f"{group} decides, and {groups}" if place else groups
    card = f"{_ORDINALS[place]} card"
    if grouped:
        card = "kicker" if place == grouped else f"{_ORDINALS[place - grouped]} kicker"
    return f"the {card} decides, and the {rank_name(better)} beats the {rank_name(worse)}"
