import json
import subprocess
import sys

from tests.history import sites

NUTS = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [0.5, 1]
min_bet = 1
starting_stacks = [100, 100]
players = ["Ann", "Боб"]
actions = [
  "d dh p1 2c3d", "d dh p2 AsKs", "p2 cbr 2.5", "p1 cc", "d db 4hTs9d", "p1 cc", "p2 cc", "d db Js", "p1 cc",
  "p2 cc", "d db Qs", "p1 cbr 97.5", "p2 f",
]
"""


def review(tmp_path, text, *flags, typed=""):
    (file := tmp_path / "hands.txt").write_text(text, "utf-8")
    command = [sys.executable, "-X", "utf8", "-m", "vabank", "review", file, *flags]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")


def test_the_quiz_asks_before_it_answers_and_asks_again_after_a_slip(tmp_path):
    done = review(tmp_path, NUTS, "--player", "боб", "--quiz", "--top", "1", typed="raise 300\nwhat\ncall\n")
    told = ["Боб holds A♠ K♠", "no raise is allowed", "'what' is not a move", "That is the best move."]
    told += ["Played: fold", "Better: call", "Cost: 102.5 big blinds, exact. Your hand cannot lose."]
    places = [done.stdout.index(words) for words in told]
    assert (done.returncode, places) == (0, sorted(places))
    assert "2♣" not in done.stdout


def test_json_has_each_decision_of_the_files_owner_and_a_bad_hand_is_named(tmp_path):
    done = review(tmp_path, sites.STARS + sites.STARS.replace("Hold'em", "Fusion"), "--json")
    (hand,) = map(json.loads, done.stdout.splitlines())
    assert (hand["hand"], hand["player"], hand["measure"]) == ("101", "one: folds", "big-blinds")
    assert [one["played"]["kind"] for one in hand["decisions"]] == ["raise", "raise", "call", "call"]
    assert (done.returncode, "does not deal Fusion" in done.stderr) == (1, True)


def test_a_file_with_no_owner_offers_its_players(tmp_path):
    done = review(tmp_path, NUTS)
    assert (done.returncode, "give --player one of Ann, Боб" in done.stderr) == (2, True)
