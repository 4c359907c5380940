"""The six variants of open-face Chinese."""

from dataclasses import replace

from vabank.cards import RANKS, parse_cards
from vabank.ofc.game import Fantasyland, OpenFace, Reward, RowRules, Turn
from vabank.ranking import DEUCE_TO_SEVEN, HIGH, Made, Ranking


def made(cards: str, ranking: Ranking = HIGH) -> Made:
    hand = ranking.best(parse_cards(cards))
    assert hand
    return hand


def rewards(hands: tuple[Made, ...], *amounts: int) -> tuple[Reward, ...]:
    return tuple(Reward(least, amount) for least, amount in zip(hands, amounts, strict=True) if amount)


def turns(deal: int, place: int) -> tuple[Turn, ...]:
    later = (Turn(f"round-{number + 2}", deal, place) for number in range(8 // place))
    return (Turn("round-1", 5, 5), *later)


# Each is the weakest of its kind.
PAIR = {rank: made(f"{rank}s{rank}h") for rank in RANKS}
TRIPS = {rank: made(f"{rank}s{rank}h{rank}d") for rank in RANKS}
FULL_HOUSE, QUADS = made("2s2h2d3s3h"), made("2s2h2d2c")
STRAIGHT, FLUSH = made("5s4h3d2cAs"), made("7s5s4s3s2s")
KINDS = (TRIPS["2"], STRAIGHT, FLUSH, FULL_HOUSE, QUADS, made("5s4s3s2sAs"), made("AsKsQsJsTs"))
TEN, NINE, EIGHT, SEVEN, NUMBER_ONE = (
    made(low, DEUCE_TO_SEVEN)
    for low in ("Ts9h8d7c5s", "9s8h7d6c4s", "8s7h6d5c3s", "7s6h5d4c2s", "7s5h4d3c2s")
)

TOP = RowRules(
    name="top",
    size=3,
    ranking=HIGH,
    may_not_beat=1,
    royalties=rewards((*(PAIR[rank] for rank in "6789TJQKA"), *TRIPS.values()), *range(1, 23)),
    entries=(Reward(PAIR["Q"], 14),),
    stay=TRIPS["2"],
)
MIDDLE = RowRules(
    name="middle",
    size=5,
    ranking=HIGH,
    may_not_beat=2,
    royalties=rewards(KINDS, 2, 4, 8, 12, 20, 30, 50),
    stay=FULL_HOUSE,
    stay_is_optional=True,
)
BOTTOM = RowRules(
    name="bottom", size=5, ranking=HIGH, royalties=rewards(KINDS, 0, 2, 4, 6, 10, 15, 25), stay=QUADS
)
RISING_TOP = replace(TOP, entries=rewards((PAIR["Q"], PAIR["K"], PAIR["A"], TRIPS["2"]), 14, 15, 16, 17))
LOW_MIDDLE = RowRules(
    name="middle",
    size=5,
    ranking=DEUCE_TO_SEVEN,
    qualifier=TEN,
    royalties=rewards((NINE, EIGHT, SEVEN, NUMBER_ONE), 1, 2, 4, 8),
    entries=(Reward(NUMBER_ONE, 14),),
    stay=NUMBER_ONE,
    stay_is_optional=True,
)

CLASSIC = OpenFace(
    id="ofc-classic",
    name="Classic OFC",
    turns=turns(deal=1, place=1),
    rows=(replace(TOP, entries=(Reward(PAIR["Q"], 13),)), MIDDLE, BOTTOM),
    fantasyland=Fantasyland(after_stay=13),
    most_seats=4,
)
PINEAPPLE = OpenFace(
    id="ofc-pineapple",
    name="Pineapple OFC",
    turns=turns(deal=3, place=2),
    rows=(TOP, MIDDLE, BOTTOM),
    fantasyland=Fantasyland(after_stay=14),
    most_seats=3,
)
PROGRESSIVE = replace(
    PINEAPPLE, id="ofc-progressive", name="Progressive OFC", rows=(RISING_TOP, MIDDLE, BOTTOM)
)
ULTIMATE = replace(
    PROGRESSIVE,
    id="ofc-ultimate",
    name="Ultimate OFC",
    fantasyland=Fantasyland(after_stay=None, in_a_row=3, middle_stay=False),
)
JOKERS = replace(ULTIMATE, id="ofc-jokers", name="Ultimate OFC with jokers", jokers=2)
DEUCE_SEVEN = replace(
    PINEAPPLE,
    id="ofc-27",
    name="2-7 OFC",
    rows=(replace(TOP, may_not_beat=2, entries=(Reward(PAIR["K"], 14),)), LOW_MIDDLE, BOTTOM),
    fantasyland=Fantasyland(after_stay=14, middle_stay=False),
)

OPEN_FACE_GAMES = (CLASSIC, PINEAPPLE, PROGRESSIVE, ULTIMATE, JOKERS, DEUCE_SEVEN)
