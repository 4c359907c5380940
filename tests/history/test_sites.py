"""Reading PokerStars text, PokerNow logs and Open Hand History, and writing them out again."""

import io
import json
import tracemalloc
import zipfile
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

import vabank
from tests.history.helpers import CHECKED_DOWN, UNKNOWN, phh
from tests.history.sites import NOW, NOW_NET, OHH_NET, ONE, STARS, STARS_NET, THREE, TWO, log, ohh
from vabank.cli import app
from vabank.history import text
from vabank.history.files import hands_in

SITES = {"stars": (STARS, STARS_NET, 0.95), "now": (log(), NOW_NET, 0), "ohh": (ohh(), OHH_NET, 0.15)}
FOUR = '"four @ id4"'


def by_name(hand):
    assert (hand.status, hand.error) == ("finished", None)
    return dict(zip(hand.players, map(float, hand.net), strict=True))


def nets(content):
    (hand,) = vabank.replay(content)
    return by_name(hand)


def checked(content):
    return [found.play() for found in hands_in(io.BytesIO(content.encode()), "file")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("site", SITES)
def test_each_site_gives_its_result_however_it_was_saved(site, encoding, end):
    content, net, rake = SITES[site]
    saved = end.join(content.splitlines()).encode(encoding)
    assert nets(saved) == net
    assert float(next(vabank.replay(saved)).rake) == rake


@pytest.mark.parametrize("separator", ";\t")
@pytest.mark.parametrize("oldest_first", [False, True])
def test_a_log_that_went_through_a_spreadsheet(separator, oldest_first):
    saved = log(NOW[:: -1 if oldest_first else 1], separator, order=lambda _: "1,6E+14")
    assert nets(f"sep={separator}\n{saved}{separator * 2}\n") == NOW_NET


def test_whose_file_it_is_and_when_the_hand_was():
    (stars,), (now,) = checked(STARS), checked(log())
    assert [hand.players[hand.record.source.hero] for hand in (stars, now)] == ["one: folds", "o @ ne"]
    assert stars.record.source.started_at == datetime(2020, 3, 8, 0, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("old", "new", "status", "says"),
    [
        ("one: folds collected", "Три collected", "mismatch", "line 1: Три wins 0, and the file says 21.05"),
        ("Rake $0.95", "Rake $0.50", "mismatch", "line 1: "),
        ("two [x]: folds", "two [x]: checks", "illegal", "line 16: two [x] checks, but"),
        ("[9s]", "[As]", "illegal", "As has already been dealt"),
        ("bets $6", "bets $600", "illegal", "line 21: "),
        ("bets $6", "bets six", "unreadable", "line 21: 'six' is not an amount"),
    ],
)
def test_a_wrong_result_is_a_mismatch_and_a_wrong_move_is_illegal(old, new, status, says):
    (hand,) = vabank.replay(STARS.replace(old, new))
    assert (hand.status, says in hand.error) == (status, True), hand.error


def test_a_logs_double_board_is_bet_on_and_splits_the_pot():
    checks = [f"{TWO} checks", f"{ONE} checks"]
    entries = [*NOW[:6], f"{TWO} calls 3.00", NOW[7]]
    for first, second in zip(NOW[12:15], NOW[15:18], strict=True):
        entries += [first, second.replace("second run", "second board"), *checks]
    entries += [NOW[11], f"{ONE} shows a 10♠, 10♥.", f"{TWO} collected 3.50 from pot"]
    entries += [f"{ONE} collected 3.50 from pot on the second board", NOW[-1]]
    assert nets(log(entries)) == {'"two"': 0.5, "Три": -1, "o @ ne": 0.5}


def test_a_hand_that_cannot_be_played_is_named_with_its_line_and_the_rest_are_read():
    lines = STARS.splitlines(keepends=True)
    cancelled = "".join(lines[:10]) + "Hand cancelled\n*** SUMMARY ***\n"
    hands = checked(STARS.replace("Hold'em", "6 Card Omaha") + cancelled + "".join(lines[:20]) + STARS)
    assert [(hand.status, hand.code, hand.details.get("line")) for hand in hands] == [
        ("unreadable", "unknown-game", 1),
        ("unfinished", "cancelled", 36),
        ("unfinished", "cut-off", 48),
        ("finished", "", None),
    ]
    assert hands[0].error == "line 1: vabank does not deal 6 Card Omaha"
    others = ohh("1", game_type="Draw") + ohh("2")[:300] + "\n" + ohh("3", players=None) + ohh("4")
    assert [hand.code for hand in checked(others)] == ["unknown-game", "cut-off", "bad-hand", ""]
    unknown = [NOW[0].replace("Texas Hold'em", "Dramaha"), *NOW[1:]]
    hands = checked(log([*NOW[5:], *unknown, *NOW, *NOW[:6]]))
    assert [hand.code for hand in hands] == ["cut-off", "unknown-game", "", "cut-off"]


def test_a_cash_out_is_the_players_result_and_the_house_takes_the_rest():
    sold = STARS.replace("collected $21.05 from pot", "cashed out the hand for $17.50 | Cash Out Fee $0.18")
    assert nets(sold) == STARS_NET | {"one: folds": 7.5}


def test_a_cap_is_the_most_that_is_lost():
    head = "".join(STARS.splitlines(keepends=True)[:13]).replace("$1.00 USD", "$1.00 - $20 Cap -  USD")
    play = """\
one: folds: raises $19 to $20 and has reached the $20 cap
two [x]: folds
Три: calls $19 and has reached the $20 cap
late: folds
*** FLOP *** [Ah 7c 2d]
*** TURN *** [Ah 7c 2d] [9s]
*** RIVER *** [Ah 7c 2d 9s] [3h]
one: folds: shows [As Kd]
Три: mucks hand
one: folds collected $42 from pot
*** SUMMARY ***
Total pot $42 | Rake $0
"""
    assert next(vabank.replay(head + play)).stacks[1::2] == (60, 122)


def test_an_absent_player_who_is_all_in_is_folded():
    assert nets(STARS.replace("late ($60", "late ($1.50").replace("late: checks\n", "")) == STARS_NET


def test_a_bomb_pot_and_missed_blinds_at_pokernow():
    bomb = [f"{one} posts a bet of 5 (bomb pot bet)" for one in (ONE, TWO, THREE)]
    play = [f"{TWO} bets 5", f"{THREE} folds", f"{ONE} folds", f"{TWO} collected 15 from pot"]
    assert nets(log([*NOW[:2], *bomb, NOW[12], *play, NOW[-1]])) == {'"two"': 10, "Три": -5, "o @ ne": -5}
    missed = [f"{ONE} posts a missing small blind of 0.50", f"{ONE} posts a missed big blind of 1.00"]
    play = [f"{ONE} raises to 4", f"{TWO} folds", f"{THREE} folds", f"{ONE} collected 3 from pot"]
    assert nets(log([*NOW[:5], *missed, *play, NOW[-1]])) == {'"two"': -0.5, "Три": -1, "o @ ne": 1.5}


@pytest.mark.parametrize("earlier", [[], NOW], ids=["first hand", "later hand"])
@pytest.mark.parametrize(
    ("play", "paid"),
    [
        ([f"{FOUR} calls 4", f"{ONE} calls 4", NOW[12], f"{FOUR} folds"], 5),
        ([f"{FOUR} raises to 9", f"{ONE} raises to 30", f"{FOUR} folds", NOW[12]], 10),
        ([f"{FOUR} folds", NOW[12]], 1),
    ],
    ids=["limped", "raised", "folded"],
)
def test_a_log_in_which_the_antes_took_all_that_the_blinds_had(earlier, play, paid):
    stacks = f"Player stacks: #1 {ONE} (100) | #3 {TWO} (1) | #5 {THREE} (1) | #9 {FOUR} (100)"
    antes = [f"{one} posts an ante of 1" for one in (TWO, THREE, FOUR, ONE)]
    shown = [f"{ONE} shows a K♠, K♥.", f"{TWO} shows a 2♦, 9♣.", f"{THREE} shows a 2♥, 8♣."]
    end = [*NOW[13:15], *shown, f"{ONE} collected {2 * paid + 2} from pot", NOW[-1]]
    *_, hand = vabank.replay(log([*earlier, NOW[0], stacks, *antes, *play, *end]))
    assert by_name(hand) == {'"two"': -1, "Три": -1, "four": -paid, "o @ ne": paid + 2}


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("Poker Hand #HD12345: Hold'em No Limit ($0.02/$0.05) - 2022/01/01 10:00:00", "GGPoker"),
        ("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit", "Winamax"),
        ('<?xml version="1.0"?><session sessioncode="1">', "iPoker"),
        ("PokerStars Tournament #123456789, No Limit Hold'em", "summary"),
        ("Раздача PokerStars №123456789: Холдем Безлимитный", "not in English"),
        ("player_nickname,player_id,session_start_at", "ledger"),
        ("at,order\n2021-05-01T10:00:00.000Z,1", "not PokerStars text"),
    ],
)
def test_a_file_that_is_not_read_is_named(content, says):
    (hand,) = vabank.replay(content + "\n")
    assert (hand.status, says in hand.error) == ("unreadable", True)


def zipped(files):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def test_a_zip_holds_files_of_any_kind():
    whole = zipped({"a.txt": STARS, "__MACOSX/._a.txt": "x", "logs/b.csv": log(), "c": ohh()})
    assert [*map(by_name, vabank.replay(whole))] == [STARS_NET, NOW_NET, OHH_NET]
    assert "cannot be opened" in next(vabank.replay(whole[:200])).error
    assert "too tightly" in next(vabank.replay(zipped({"a": "0" * 10**6}))).error
    assert "as CSV" in next(vabank.replay(zipped({"[Content_Types].xml": "x"}))).error


def test_a_long_file_takes_no_more_memory_and_its_late_names_are_right(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "_SAMPLE", 20_000)
    peaks = []
    for count in 100, 100, 600:
        (path := tmp_path / "hands.txt").write_text(STARS.replace("Три", "three") * count + STARS, "utf-8")
        tracemalloc.start()
        with path.open("rb") as file:
            for found in hands_in(file, "hands"):
                last = found.play()
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        assert "Три" in last.players
    assert peaks[2] < 1.5 * peaks[1]


def test_a_muck_in_phh_may_be_written_as_unknown_cards():
    dealt = f"d dh p1 AsAh, d dh p2 ????, {CHECKED_DOWN}"
    assert nets(phh(f"{dealt}, p2 sm KsKh, p1 sm ????")) == {"p1": -10, "p2": 10}
    assert nets(phh(f"{dealt}, p1 sm ????, p2 sm ????")) == {"p1": 10, "p2": -10}
    (nobody_shows,) = vabank.replay(phh(f"{UNKNOWN}, {CHECKED_DOWN}, p1 sm ????, p2 sm ????"))
    assert nobody_shows.status == "unfinished"


def test_unknown_stacks_in_phh_hide_an_all_in():
    actions = "d dh p1 AsAh, d dh p2 KsKh, p2 cbr 30, p1 cbr 35, p2 cc, d db 2c7d9h, d db Jc, d db 3s"
    (hand,) = vabank.replay(phh(actions, starting_stacks="[inf, inf]"))
    assert (hand.status, hand.stacks, hand.net) == ("finished", None, (35, -35))


def test_rake_in_phh_needs_winnings_that_agree():
    def status(**fields):
        return next(vabank.replay(phh(f"{UNKNOWN}, p2 cbr 30, p1 f", **fields))).status

    assert status(winnings=[0, 19], finishing_stacks=[90, 109]) == "finished"
    assert status(finishing_stacks=[90, 109]) == "mismatch"
    assert status(winnings=[0, 19], finishing_stacks=[90, 108]) == "mismatch"
    assert status(winnings=[19, 0]) == "mismatch"


def test_a_post_of_both_blinds_in_phh_is_partly_dead():
    actions = f"{UNKNOWN}, d dh p3 ????, p3 cc, p1 f, p2 cbr 30, p3 f"
    hand = phh(actions, stacks=[100] * 3, blinds_or_straddles=[5, 10, -15])
    assert nets(hand) == {"p1": -5, "p2": 20, "p3": -15}


@pytest.mark.parametrize("target", ["phh", "ohh"])
def test_convert_writes_what_reads_back_and_names_what_it_cannot(target, tmp_path):
    for name, (content, *_) in SITES.items():
        (tmp_path / f"{name}.txt").write_text(content, "utf-8")
    (tmp_path / "notes.txt").write_text("no hands here")
    done = CliRunner().invoke(app, ["convert", str(tmp_path), "--to", target])
    assert (done.exit_code, [*map(by_name, vabank.replay(done.stdout))]) == (1, [OHH_NET, STARS_NET])
    assert "now.txt [7] is left out" in done.stderr


def test_the_command_gives_names_nets_and_the_rake():
    line = json.loads(CliRunner().invoke(app, ["replay", "-", "--json"], input=STARS).stdout)
    assert dict(zip(line["players"], line["net"], strict=True)) == STARS_NET
    assert (line["hand"], line["rake"]) == ("101", 0.95)


@pytest.mark.parametrize("command", ["replay", "convert"])
def test_a_folder_of_other_files_is_reported(command, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy milk")
    with pytest.raises(vabank.VabankError, match="the folder holds no hand history"):
        CliRunner().invoke(app, [command, str(tmp_path)], catch_exceptions=False)
