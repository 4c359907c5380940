"""A person's own hands in each database, through the jobs that read and write them."""

import io
import zipfile

import pytest

from tests.history import sites
from tests.store.stored import Stored, sql
from tests.table.evening import all_in, passive
from vabank.errors import NotFound
from vabank.history.convert import convert
from vabank.history.files import hands_in
from vabank.server.jobs import exports, own_pages, reviews
from vabank.server.jobs.own_entries import read_file, read_played
from vabank.server.jobs.own_stats import own_stats
from vabank.store import cleanup, deletion, own_hands, own_queries
from vabank.table import commands as c


def take_in(database, person):
    batches, left = read_played(person, None, database)
    for batch in batches:
        own_hands.add_played(database, person, *batch)
    return left


def bring(database, person, text, most=100, player=None):
    file = read_file(
        text if isinstance(text, bytes) else text.encode(), "file.txt", player, None, 5.0, database
    )
    done = [own_hands.add_brought(database, person, *night, most) for night in file.nights]
    return sum(one.added for one in done), sum(one.doubles for one in done)


def stars(*times):
    return "\n".join(sites.STARS.replace("2020/03/07 19:30:00", f"2020/03/{time}:00") for time in times)


def counts(database, person):
    return [night.hands for night in own_queries.nights(database, person)]


@pytest.mark.parametrize("game", ["holdem", "razz", "triple-draw-27"])
def test_hands_played_here_are_taken_in_once_and_every_export_of_them_is_a_double(database, game):
    night = Stored(database, "t", game)
    for played in 1, 2:
        night.play(passive)
        assert take_in(database, "A") == take_in(database, "A") == 0
        assert counts(database, "A") == [played]
    night.deal()
    take_in(database, "A")
    assert own_queries.keys_of(database, "A", "t") == ["t~1", "t~2"]
    assert own_queries.nights(database, "A")[0].net == night.state.player_of("A").net
    for form in "phh", "pokerstars", "json":
        empty = exports.empty_night("t", night.state, "A")
        assert bring(database, "A", exports.export_hands(empty, "t", "A", form, None, database).text) == (
            0,
            2,
        )


def test_a_longer_copy_of_a_file_joins_its_night_and_a_conversion_adds_nothing(database):
    assert bring(database, "A", stars("07 19:30", "07 19:31")) == (2, 0)
    assert bring(database, "A", stars("07 19:30", "07 19:31", "07 19:32", "07 19:32", "09 10:00")) == (2, 3)
    assert counts(database, "A") == [1, 3]
    hand = next(hands_in(io.BytesIO(sites.STARS.encode()), "")).play()
    for target in "phh", "ohh":
        assert bring(database, "A", convert(hand, target), player="ONE: folds") == (0, 1)
    assert bring(database, "B", sites.STARS) == (1, 0)


def test_no_more_is_kept_than_the_limit_and_deleting_a_night_makes_room(database):
    assert bring(database, "A", stars("07 19:30", "07 19:31", "07 19:32"), most=2) == (2, 0)
    assert bring(database, "A", sites.log(), most=2) == (0, 0)
    (night,) = own_queries.nights(database, "A")
    with pytest.raises(NotFound):
        own_hands.delete_night(database, "B", night.id)
    own_hands.delete_night(database, "A", night.id)
    assert bring(database, "A", sites.log(), most=2) == (1, 0)
    assert sql(database, "SELECT count(*) FROM own_hands") == [(1,)]


def test_a_zip_gives_its_nights_names_its_faults_and_asks_whose_a_log_is(database):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.txt", sites.STARS.replace("Vega II", "Ve\0ga") + "\n" + sites.STARS[:600])
        archive.writestr("b.csv", sites.log([line for line in sites.NOW if "Your hand" not in line]))
    file = read_file(packed.getvalue(), "all.zip", None, None, 0, database)
    assert [(one.file, one.hand, one.fault.code) for one in file.left_out] == [("a.txt", "101", "cut-off")]
    assert (set(file.players), file.without_me) == (set(sites.NOW_NET), 1)
    assert bring(database, "A", packed.getvalue(), player="три") == (2, 0)
    assert {night.name for night in own_queries.nights(database, "A")} == {"b", "Vega"}


def test_results_are_counted_with_and_without_luck_and_a_review_is_kept(database):
    night = Stored(database).play(all_in)
    take_in(database, "A")
    bring(database, "A", sites.STARS)
    assert own_queries.count_hands(database, "A", None, "uncounted") == 1
    own_hands.set_luck(database, "A", luck := reviews.count_luck("A", database))
    stats = own_stats("A", None, database)
    won = 11.05 + night.state.player_of("A").net / night.state.hand.events[0].unit
    assert (stats.total.hands, stats.curve[-1].won) == (2, pytest.approx(won))
    assert stats.curve[-1].without_luck == pytest.approx(won - luck["t~1"])
    assert sum(line.hands for line in stats.by_position) == 2

    own_hands.set_grades(database, "A", made := reviews.review_night("A", "t", database))
    assert reviews.review_night("A", "t", database) == {}
    assert [spot.grade for spot in own_pages.hand_review("A", "t~1", database).spots] == made["t~1"]
    with pytest.raises(NotFound):
        own_pages.hand_review("B", "t~1", database)


def test_a_move_for_one_who_sits_out_is_not_graded(database):
    night = Stored(database).deal()
    turn = night.state.turns[0]
    person = night.state.players[turn.player].person
    night.do(person, c.SitOut(True))
    night.do(None, c.Move(turn.prompt, None))
    night.finish(passive)
    take_in(database, person)
    assert [grade.verdict for grade in reviews.review_one(person, "t~1", database)["t~1"]] == ["timeout"]


def test_they_go_with_their_table_or_their_person(database):
    for table in "t", "u":
        Stored(database, table).play(passive)
    for person in "A", "B":
        take_in(database, person)
        bring(database, person, sites.STARS)
    Stored(database, "v").play(passive)
    (late,), _ = read_played("A", None, database)
    deletion.delete_table(database, "t")
    deletion.delete_person(database, "A")
    own_hands.add_played(database, "A", *late)
    assert (counts(database, "A"), counts(database, "B")) == ([], [1, 1])
    sql(database, "DELETE FROM mail")
    list(cleanup.clean_up(database, 0))
    assert sql(database, "SELECT person, count(*) FROM own_hands GROUP BY person") == [("B", 2)]
