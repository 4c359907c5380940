import json
from dataclasses import replace
from itertools import pairwise

import pytest
from pydantic import TypeAdapter

import vabank
from vabank.betting.game import Betting
from vabank.cards import JOKER, UNKNOWN, check_from_deck
from vabank.games import GAMES
from vabank.games.betting import HOLDEM, flop
from vabank.games.ofc import PINEAPPLE, made
from vabank.ofc.game import OpenFace, Reward
from vabank.play import events as e
from vabank.ranking import DEUCE_TO_SEVEN, Award
from vabank.server.rulebook import RuleBook, facts_of, rule_book, write_book

BOOK = rule_book()
FACTS = {facts.id: facts for facts in BOOK.games}
RANKINGS = {ranking.id: ranking for ranking in BOOK.rankings}
BETTING = [game for game in GAMES.values() if isinstance(game, Betting)]
OPEN_FACE = [game for game in GAMES.values() if isinstance(game, OpenFace)]
LOW_BOARD = replace(
    HOLDEM, id="new", streets=flop(3, (0, 2, 2, 1), throw_after="turn"), awards=(Award(DEUCE_TO_SEVEN),)
)


def each(games):
    return pytest.mark.parametrize("game", games, ids=lambda game: game.id)


def text_of(rows):
    return " / ".join("".join(row.made.cards) for row in rows)


def steps_played(game):
    """What seat 0 meets on each street of a fixed-limit hand that is called down."""
    stakes = {"small_bet" if game.family == "stud" else "big_blind": 10}
    hand = vabank.deal(game, stacks=[999] * 2, limit="fixed", seed=1, **stakes)
    streets, read = {}, 0
    while prompts := hand.prompts():
        for event in hand.events[read:]:
            if isinstance(event, e.StreetBegan):
                steps = streets[event.street] = []
            elif isinstance(event, e.Dealt) and event.seat == 0:
                steps.append(("deal", len(event.down), len(event.up), False))
            elif isinstance(event, e.BoardDealt):
                steps.append(("board", 0, len(event.cards), False))
        read = len(hand.events)
        seat, prompt = next(iter(prompts.items()))
        if prompt.kind == "wager" and not any(step[0] == "bet" for step in steps):
            steps.append(("bet", 0, 0, prompt.raise_to[0] - prompt.price == 20))
        elif prompt.kind == "discard" and seat == 0:
            steps.append(("draw", 0, 0, False) if prompt.replaced else ("throw", prompt.least, 0, False))
        hand.act(seat, vabank.Call() if prompt.kind == "wager" else prompt.default)
    return streets, {event.what for event in hand.events if isinstance(event, e.Posted)}


def test_the_room_serves_facts_for_every_game(ann):
    served = ann.get("/api/rules").json()
    assert served == json.loads(TypeAdapter(RuleBook).dump_json(BOOK))
    listed = [game["id"] for game in ann.get("/api/games").json() if not game["legs"]]
    assert [facts["id"] for facts in served["games"]] == listed


@each([*BETTING, LOW_BOARD])
def test_streets_and_forced_bets_are_those_of_a_real_hand(game):
    facts = facts_of(game)
    streets, posted = steps_played(game)
    told = {one.name: [(s.what, s.down, s.up, s.big) for s in one.steps] for one in facts.streets}
    assert list(told.items()) == [(name, steps) for name, steps in streets.items() if steps]
    forced = {"blinds": {"small-blind", "big-blind"}, "button-blind": {"big-blind"}, "bring-in": {"bring-in"}}
    assert posted == forced[facts.forced] | ({"ante"} if facts.antes else set())


@each([*BETTING, LOW_BOARD])
def test_the_sample_hand_is_named_as_a_showdown_names_it(game):
    facts = facts_of(game)
    shown = vabank.showdown(game, [facts.own], board=facts.board)
    assert [[award.made] for award in facts.awards] == shown.hands
    assert all(award.made for award in facts.awards)
    assert (len(facts.streets[-1].own), facts.streets[-1].board) == (len(facts.own), facts.board)


def test_stud_is_pictured_as_an_opponent_sees_it():
    hidden = [card == UNKNOWN for card in FACTS["stud"].streets[-1].own]
    assert hidden == [True, True, False, False, False, False, True]
    assert [facts.id for facts in map(facts_of, BETTING) if facts.runs_out] == ["stud", "stud-hilo", "razz"]


@each(BOOK.rankings)
def test_examples_win_and_lose_as_they_do_in_the_engine(game):
    played = GAMES[game.games[0]]
    pairs = [(*pair, False) for pair in pairwise(game.ladder)]
    for better, worse, tie in pairs + [(one.better, one.worse, one.tie) for one in game.remarks]:
        ours, theirs = (strength(played, game, example) for example in (better, worse))
        assert ours == theirs if tie else ours > theirs
    assert len(game.ladder) >= 7
    assert len(game.remarks) >= 4


def strength(played, facts, example):
    cards = [*(example.made.cards if example.made else ()), *example.spare]
    check_from_deck(cards, played.deck)
    if isinstance(played, OpenFace):
        return played.rows[-1].ranking.strength([card for card in cards if card != JOKER] + [*example.jokers])
    rankings = [award.ranking for award in played.awards] if isinstance(played, Betting) else [played.ranking]
    return next(one for one in rankings if one.id == facts.id).strength(cards)


@pytest.mark.parametrize(
    ("ranking", "best", "said", "unsaid"),
    [
        ("high", "AKQJT", "wheel-lowest", "short-wheel flush-over-full-house straight-over-trips"),
        (
            "short-deck",
            "AKQJT",
            "short-wheel flush-over-full-house trips-over-straight",
            "straight-over-trips",
        ),
        ("short-deck-triton", "AKQJT", "flush-over-full-house straight-over-trips", "trips-over-straight"),
        ("a-5", "5432A", "ace-low runs-ignored pairs-count", "qualifier ace-high runs-count"),
        ("eight-or-better", "5432A", "qualifier ace-low runs-ignored", "ace-high runs-count"),
        ("2-7", "75432", "ace-high runs-count pairs-count", "ace-low runs-ignored qualifier"),
        ("badugi", "432A", "ace-low same-suit same-rank", "ace-high"),
        ("badugi-ace-high", "5432", "ace-high", "ace-low"),
        ("high-wild", "AKQJT", "no-five-of-a-kind joker-is-anything", "joker-is-an-ace five-aces-best"),
        ("pai-gow", "AKQJT", "no-five-of-a-kind joker-is-an-ace wheel-lowest", "wheel-second"),
        ("pai-gow-casino", "AAAAA", "five-aces-best joker-is-an-ace wheel-second", "wheel-lowest"),
    ],
)
def test_each_ranking_gets_the_remarks_that_are_true_of_it(ranking, best, said, unsaid):
    remarks = {remark.about for remark in RANKINGS[ranking].remarks}
    assert RANKINGS[ranking].ladder[0].made.ranks == best
    assert remarks >= set(said.split())
    assert remarks.isdisjoint(unsaid.split())


@each(OPEN_FACE)
def test_open_face_turns_and_rows_are_those_of_a_real_hand(game):
    facts, turns = FACTS[game.id], []
    hand = vabank.deal(game, players=2, seed=1)
    while prompts := hand.prompts():
        seat, prompt = next(iter(prompts.items()))
        turns += [(len(prompt.cards), prompt.place)] * (seat == 0)
        assert [(row.name, row.size) for row in prompt.rows] == [(row.name, row.size) for row in facts.rows]
        hand.act(seat, prompt.default)
    assert [(turn.deal, turn.place) for turn in facts.turns] == turns


@each(OPEN_FACE)
def test_open_face_samples_score_as_the_tables_say(game):
    facts = FACTS[game.id]
    scored = vabank.score_ofc(game, [text_of(rows) for rows in facts.samples])
    assert (scored.fouled, scored.points[0]) == ([False, False], facts.settled.points)
    assert vabank.score_ofc(game, [text_of(facts.foul.rows)]).fouled == [True]
    assert (facts.foul.row, facts.foul.beats) == ("middle", None if game.rows[1].qualifier else "bottom")

    def earned(thresholds, row):
        return max([one.amount for one in thresholds if one.made.strength <= row.made.strength], default=0)

    rows = list(zip(facts.rows, scored.rows[0], strict=True))
    assert sum(earned(told.royalties, row) for told, row in rows) == scored.royalties[0] > 0
    assert max(earned(told.entries, row) for told, row in rows) == scored.fantasyland[0] > 0


def test_a_threshold_is_told_by_no_more_than_sets_it_apart():
    top, middle, bottom = FACTS["ofc-27"].rows
    assert [one.told_by for one in middle.royalties] == ["top", "top", "top", "all"]
    assert [one.told_by for one in (top.entries[0], top.stay, bottom.stay)] == ["top", "kind", "kind"]
    assert [one.highest for one in (top.entries[0], top.stay, middle.stay, bottom.stay)] == [0, 1, 1, 0]
    richer = replace(PINEAPPLE.rows[2], royalties=(Reward(made("AsAhAd2s2h"), 9),))
    (royalty,) = facts_of(replace(PINEAPPLE, rows=(*PINEAPPLE.rows[:2], richer))).rows[2].royalties
    assert (royalty.told_by, royalty.amount) == ("top", 9)


def test_each_house_way_example_shows_its_own_line():
    fronts = {line.holding: line.rows[0].made.ranks for line in FACTS["pai-gow-casino"].casino.house_way}
    assert fronts == {
        "five-aces": "AA",
        "quads-and-more": "55",
        "quads": "88",
        "two-trips": "JJ",
        "full-house": "QQ",
        "three-pair": "KK",
        "two-pair": "77",
        "straight-or-flush": "KT",
        "trips": "AJ",
        "pair": "AQ",
        "nothing": "QT",
    }


def test_the_worked_pots_show_a_side_pot_and_a_quarter():
    def shares(worked):
        return [[(share.seat, share.amount) for share in award.shares] for award in worked.awards]

    assert shares(BOOK.side_pots) == [[(0, 150)], [(1, 140)]]
    assert [(back.seat, back.amount) for back in BOOK.side_pots.returned] == [(2, 80)]
    assert shares(BOOK.quartering) == [[(0, 60)], [(0, 30), (1, 30)]]
    assert BOOK.quartering.net[1] < 0


def test_a_new_game_joins_the_book_with_no_other_change():
    book = write_book([*GAMES.values(), LOW_BOARD])
    assert book.games[-1].id == "new"
    assert [ranking.id for ranking in book.rankings if "new" in ranking.games] == ["2-7"]


def test_the_sums_in_the_books_sentences_are_the_engines():
    def facing(*amounts, **terms):
        hand = vabank.deal("holdem", stacks=[999] * 2, seed=1, **terms)
        for action in (vabank.Call(), vabank.Call(), *map(vabank.RaiseTo, amounts)):
            hand.act(next(iter(hand.prompts())), action)
        return next(iter(hand.prompts().values())).raise_to

    assert facing(20, 60, big_blind=20)[0] == 100
    assert facing(50, big_blind=50, limit="pot")[1] == 250
    assert facing(20, 40, 60, big_blind=20, limit="fixed") == (80, 80)
    assert facing(20, 40, 60, 80, big_blind=20, limit="fixed") is None

    def posted(game, **terms):
        events = vabank.deal(game, stacks=[999] * 3, seed=1, **terms).events
        return [event.amount for event in events if isinstance(event, e.Posted) and event.what == "ante"]

    antes = [posted("holdem", big_blind=100, ante_by=payer) for payer in ("each", "button", "big-blind")]
    assert (antes, posted("stud", small_bet=100)) == ([[10] * 3, [30], [100]], [20] * 3)
    assert BOOK.levels == [20, 30, 40, 60, 80, 120]
