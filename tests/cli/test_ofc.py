import json
import subprocess
import sys

from typer.testing import CliRunner

import vabank
from vabank.cli import app

KINGS, PLAIN = "KcJkKd / KhKsAc6d4h / 9c9d9hJs3c", "2c3d5h / 4d4s7c8dJc / TcTdAhQs6c"


def lines(*words, command="score"):
    run = CliRunner().invoke(app, ["ofc", command, *words])
    assert run.exit_code == 0, run.output
    return [" ".join(line.split()) for line in run.output.splitlines()]


def test_the_table_is_itemised():
    assert {
        "Hand 1: royalties 8; earns a Fantasyland of 15 cards",
        "top K♣ Jk K♦ a pair of kings (joker as A♠) +8",
        "Hand 3: foul",
        "top A♠ A♦ 2♦ a pair of aces, which beats the middle",
        "Hand Top Middle Bottom Scoop Royalties Points",
        "1 against 2 +1 +1 +1 +3 +8 +14",
        "2 against 3 +1 +1 +1 +3 0 +6",
        "Total: hand 1 +28, hand 2 -8, hand 3 -20",
    } <= set(lines("ofc-jokers", KINGS, PLAIN, "AsAd2d / 2s3s4c5s7d / QcQdQhJk8s"))


def test_the_stay_by_the_middle_is_an_option():
    hand, stay = "2c3d5h / 6c6d6hKsKd / 9c9d9hAsAd", "Hand 1: royalties 18; would stay in Fantasyland"
    assert stay in lines("ofc-pineapple", hand)
    assert stay in lines("ofc-ultimate", hand, "--middle-stay")
    assert stay not in lines("ofc-pineapple", hand, "--no-middle-stay")


def test_a_bad_hand_gets_its_reason():
    command = [sys.executable, "-m", "vabank", "ofc", "score", "ofc-classic", KINGS]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (2, "", "error: this game's deck has no Jk\n")


def test_a_fantasyland_is_shown_row_by_row():
    cards = "2c2d2h2s", "Kh9h5h7h", "Ks9s5s7s", "Ac", "Ad"
    assert {
        "Ultimate OFC: royalties 21; does not stay in Fantasyland",
        "top A♦ A♣ 2♦ a pair of aces +9",
        "thrown 2♣",
    } <= set(lines("ofc-ultimate", *cards, command="solve"))
    (line,) = lines("ofc-ultimate", *cards, "--stay-value", "9.5", "--json", command="solve")
    assert (
        json.loads(line)["layout"] == vabank.solve_fantasyland("ofc-ultimate", cards, stay_value=9.5).layout
    )
    assert json.loads(line)["stays"]


def test_advice_lists_the_best_placements():
    words = "ofc-pineapple", "Qd8h2c", "-r", "Qs / 5d5c / 8c8d", "-o", "14", "-n", "200", "--seed", "1"
    found = lines(*words, "--show", "3", command="advise")
    assert found[1] == "Top Middle Bottom Throw Points ± Foul Fantasy Royalties"
    assert found[2].startswith("Q♦ 8♥ 2♣ ")
    assert found[5] == "3 of 27 placements, by the points."
    best = json.loads(*lines(*words, "--json", command="advise"))["placements"][0]
    same = vabank.advise_ofc("ofc-pineapple", "Qs / 5d5c / 8c8d", "Qd8h2c", others=[14], trials=200, seed=1)[
        0
    ]
    assert (best["layout"], best["points"]) == (same.layout, same.points)
