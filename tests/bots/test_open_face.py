"""The middle and strong bots at open-face and Pai Gow."""

from random import Random
from statistics import fmean

import pytest

import vabank
from tests.ofc.helpers import PLAIN, move, scripted
from vabank.bots import hint, make_bot
from vabank.bots.open_face import _seen_turns
from vabank.bots.pai_gow import chances
from vabank.bots.simulation import play_hand
from vabank.cards import without
from vabank.games.ofc import OPEN_FACE_GAMES
from vabank.games.paigow import CASINO
from vabank.odds.open_face.question import SeenTurn
from vabank.paigow.house_way import house_way
from vabank.play.actions import parse_layout

STAY_OR_FLUSHES = "2c2d2h2s Kh9h5h7h Ks9s5s7s AcAd"


def seats(*levels, trials=100):
    return [(level, make_bot(level, seed=seed, trials=trials)) for seed, level in enumerate(levels)]


def hint_for(hand, seat=0):
    return hint(hand.view(seat), hand.prompts()[seat], seed=1)


def after_turns(game, layouts, turns, **terms):
    hand = scripted(game, layouts, **terms)
    for _ in range(turns):
        seat = min(hand.prompts())
        move(hand, seat, layouts[seat])
    return hand


@pytest.mark.parametrize("game", OPEN_FACE_GAMES, ids=lambda game: game.id)
def test_they_play_legally_and_repeatably_at_full_tables(game):
    players, levels = game.most_seats, ("strong", "middle", "strong", "middle")
    for seed, inside in enumerate([[0] * players, [13] + [0] * (players - 1), [0] * (players - 1) + [13]]):
        terms = {"fantasyland": inside, "new_entries": seed < 2, "middle_stay": seed == 1}
        hands = [vabank.deal(game, players=players, seed=seed, **terms) for _ in range(2)]
        for hand in hands:
            play_hand(hand, seats(*levels[:players], trials=1 + 50 * seed))
        assert hands[0].events == hands[1].events


@pytest.mark.parametrize("level", ["middle", "strong"])
def test_they_beat_a_player_who_times_out(level):
    class TimesOut:
        def act(self, view, prompt):
            return prompt.default

    hands = [vabank.deal("ofc-jokers", players=2, seed=seed) for seed in range(40)]
    results = [play_hand(hand, [*seats(level), ("timeout", TimesOut())]) for hand in hands]
    assert (
        sum(
            result.net[0] + 10 * (bool(result.fantasyland[0]) - bool(result.fantasyland[1]))
            for result in results
        )
        > 0
    )


def test_a_hidden_card_does_not_change_a_move():
    mine = "QsQd5c5d8h"
    hands = [
        vabank.deal("ofc-pineapple", players=2, fantasyland=[0, 14], deck=mine + hidden)
        for hidden in ("QcQh5h5s8c8d8sAcAdAhAs2c2d2h", "3c3d3h3s4c4d4h4s6c6d6h6s7c7d")
    ]
    assert hint_for(hands[0]) == hint_for(hands[1])


def test_what_an_opponent_threw_does_not_change_a_move():
    def after_throwing(card):
        hand = vabank.deal("ofc-pineapple", players=2, deck=f"Qs5d5c8c8d Kh2d3dJcJh 8h4s{card} Kd9s6c")
        for seat, layout in (0, "Qs / 5d5c / 8c8d"), (1, "Kh / 2d3d / JcJh"), (0, "Qs / 5d5c4s / 8c8d8h"):
            hand.act(seat, vabank.Arrange(layout))
        return hint_for(hand, 1)

    assert after_throwing("Ks") == after_throwing("7c")


def test_the_strong_bot_is_told_the_opponents_turns_as_they_were_played():
    hand = vabank.deal("ofc-pineapple", players=3, fantasyland=[0, 0, 14], deck="Qs5d5c8c8d Kh2d3dJcJh")
    first, second = parse_layout("Qs / 5d5c / 8c8d"), parse_layout("Kh / 2d3d / JcJh")
    for seat, layout in (2, hand.prompts()[2].default.layout), (0, first), (1, second):
        hand.act(seat, vabank.Arrange(layout))
    assert _seen_turns(hand.view(0)) == (SeenTurn(((), (), ()), second, sum(first, ())),)


def test_only_the_strong_bot_counts_live_cards():
    def bottom(level, theirs):
        hand = vabank.deal("ofc-pineapple", players=3, deck=theirs + "Kh9h4hKs2c")
        for seat in 0, 1:
            hand.act(seat, vabank.Arrange(("", "", hand.prompts()[seat].cards)))
        return "".join(make_bot(level, seed=1).act(hand.view(2), hand.prompts()[2]).layout[2])

    hearts_gone, kings_gone = "AhQhJhTh8h 7h6h5h3h2h", "KcKd9c9d9s 4c4d4s2d2s"
    assert bottom("middle", hearts_gone) == bottom("middle", kings_gone)
    assert "KhKs" in bottom("strong", hearts_gone).replace("9h", "").replace("4h", "")
    assert "Ks" not in bottom("strong", kings_gone)


@pytest.mark.parametrize("level", ["middle", "strong"])
def test_a_stay_is_paid_for_unless_it_is_the_last_in_a_row(level):
    def score(streak):
        terms = {"fantasyland": [14, 0], "streak": [streak, 0], "deck": STAY_OR_FLUSHES}
        hand = vabank.deal("ofc-ultimate", players=2, **terms)
        return vabank.score_ofc(
            "ofc-ultimate", [make_bot(level, seed=1).act(hand.view(0), hand.prompts()[0]).layout]
        )

    assert (score(0).stays, score(2).stays, score(2).royalties) == ([True], [False], [21])


@pytest.mark.parametrize("level", ["middle", "strong"])
def test_fantasyland_is_not_chased_when_it_is_closed(level):
    def tops(new_entries):
        bot, count = make_bot(level, seed=1, trials=50), 0
        for seed in range(40):
            hand = vabank.deal("ofc-ultimate", players=2, seed=seed, new_entries=new_entries)
            count += sum(card[0] in "QKA" for card in bot.act(hand.view(0), hand.prompts()[0]).layout[0])
        return count

    assert tops(False) < tops(True)


def test_a_hint_gives_its_reason_and_figures():
    found = hint_for(vabank.deal("ofc-ultimate", players=2, fantasyland=[14, 0], deck=STAY_OR_FLUSHES))
    assert (found.reason, found.fantasyland, found.foul, found.points) == ("stay", 1, 0, None)

    hand = vabank.deal("ofc-pineapple", players=2, deck="Qs5d5c8c8d 2d3h4s7cTd Qd8h2c")
    hand.act(0, vabank.Arrange("Qs / 5d5c / 8c8d"))
    hand.act(1, hand.prompts()[1].default)
    found = hint_for(hand)
    assert (found.reason, found.action) == ("fantasyland", vabank.Arrange("QsQd / 5d5c / 8c8d8h"))
    assert found.fantasyland > 0.7 > 0.3 > found.foul > 0
    assert min(found.points, found.royalties) > 7

    lost = hint_for(after_turns("ofc-pineapple", ["AsAd5c / QhJs5d3s2h / 8c8d8hJd3c", PLAIN], 8))
    assert (lost.reason, lost.foul, lost.royalties) == ("certain-foul", 1, 0)


@pytest.mark.parametrize("level", ["middle", "strong"])
@pytest.mark.parametrize("game", ["pai-gow", "pai-gow-casino"])
def test_they_play_pai_gow_legally(game, level):
    for seed in range(40):
        result = play_hand(vabank.deal(game, stacks=[5, 500, 2000], seed=seed), seats(level, level, level))
        assert sum(result.net) + result.house == 0


def setting_hint(cards):
    hand = vabank.deal("pai-gow-casino", stacks=[500], deck=cards)
    assert hint_for(hand).reason == "least-stake"
    hand.act(0, vabank.Choose(100))
    return hint_for(hand)


def test_the_chances_against_the_house_match_its_deals():
    cards, random = vabank.parse_cards("AsKd9h9c5s4d2c"), Random(5)
    found, rest = setting_hint(cards), without(CASINO.deck, cards)
    houses = [house_way(CASINO.ranking, random.sample(rest, 7)) for _ in range(4000)]
    strength = CASINO.ranking.strength
    for at, chance in enumerate((found.front, found.back)):
        counted = fmean(strength(found.action.layout[at]) > strength(house[at]) for house in houses)
        assert chance == pytest.approx(counted, abs=0.035)
    assert found.reason == "house-way"


def test_the_strong_bot_leaves_the_house_way_only_for_a_better_setting():
    random, left = Random(6), 0
    for _ in range(400):
        cards = random.sample(CASINO.deck, 7)
        found, usual = setting_hint(cards), house_way(CASINO.ranking, cards)
        assert (found.reason == "house-way") == (found.action.layout == usual)
        assert found.front + found.back >= sum(chances(CASINO, usual)) - 0.02
        left += found.reason == "beats-house-way"
    assert 0 < left < 40
