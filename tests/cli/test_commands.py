"""`games`, `rank` and `replay`."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import vabank
from tests.history.helpers import DEALT, RUN_OUT, UNKNOWN, phh
from vabank.cli import app

GOOD = phh(f"{DEALT}, p2 cbr 100, p1 cc, p1 sm -, p2 sm -, {RUN_OUT}")
ILLEGAL = phh(f"{UNKNOWN}, p1 f")
WRONG = phh(f"{UNKNOWN}, p2 f", finishing_stacks=[100, 100])
COMMAND = [sys.executable, "-m", "vabank"]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words, stdin=None):
    result = CliRunner().invoke(app, words, input=stdin, catch_exceptions=False)
    return result.exit_code, result.stdout


def save(name, *hands):
    text = hands[0] if name.endswith(".phh") else "".join(f"[{n}]\n{hand}" for n, hand in enumerate(hands, 1))
    Path(name).write_text(text, encoding="utf-8")
    return name


def lines_of(output):
    return [json.loads(line) for line in output.splitlines()]


def test_games_lists_the_catalogue_and_the_mixes():
    output = run("games")[1]
    assert {line.split()[0] for line in output.splitlines()} >= {*vabank.GAMES, "horse", "8-game"}
    assert re.search(r"razz +Razz +stud +2-8 +fixed limit", output)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("holdem AsKd AhQc -b Ad7c2d9s4s", "Hand 1 wins the pot, ahead of hand 2: the kicker decides"),
        ("holdem As2d Ah3c -b AdKcQd9s8s", "Hands 1 and 2 share the pot: the same ranks play"),
        ("omaha-hilo AcKdKhQs 7c8dJhJs -b 2c3d4h5sQd", "Hand 2 wins the low half: it is the only low"),
        ("omaha-hilo AcKdKhQs 7c8dJhJs -b 2c3dTh9s9d", "No hand makes a low"),
        ("badeucy 2c3c4c5c7d 2d3h4s9cAh", "Hand 2 wins the badugi half, ahead of hand 1: four cards"),
        ("badugi As2d3c4h", "badugi, 4-3-2-A"),
    ],
)
def test_rank(words, said):
    code, output = run("rank", *words.split())
    assert (code, said in output) == (0, True), output


def test_bad_input_is_one_line_and_exits_with_2():
    done = subprocess.run([*COMMAND, "rank", "holdem", "[b]"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch(r"error: card 1 of '\[b\]' cannot be read: .*\n", done.stderr)


@pytest.mark.parametrize(
    "words",
    [
        "rank holdem As Kd Qh Qc -b 2c3d4h5s9d",
        "rank holdem AsKd QhQc -b 2c 3d 4h 5s 9d",
        "odds short-deck A♠ 10♦ 2♥",
        "ofc score ofc-pineapple QsQd5c / QhQc5d3s2h / 8c8d8hJs3c",
    ],
)
def test_a_hand_that_the_shell_split_is_told_to_take_quotes(words):
    with pytest.raises(vabank.VabankError, match="with spaces in it needs quotes"):
        run(*words.split())


def test_odds_of_single_cards_say_how_they_were_read():
    assert "Each word was taken for a hand" in run("odds", "holdem", "As", "Kd", "-n", "10")[1]
    assert "Each word" not in run("odds", "holdem", "As", "KdKh", "-n", "10")[1]


def test_replay_tells_a_hand():
    code, output = run("replay", save("one.phh", GOOD))
    assert code == 0
    assert "  p2 raises to 100 and is all-in\n  p1 calls 90 and is all-in\n  p1 shows A♠ A♥\n" in output
    assert "p1 wins 200 with a pair of aces: A♠ A♥ J♣ 9♥ 7♦\nfinished: p1 200; p2 0" in output


def test_json_goes_on_past_a_bad_hand():
    code, output = run("replay", save("night.phhs", ILLEGAL, GOOD, phh(UNKNOWN)), "--json")
    illegal, good, unfinished = lines_of(output)
    assert (code, illegal["status"], illegal["action"]) == (1, "illegal", 3)
    assert good == {
        "file": "night.phhs",
        "hand": "2",
        "status": "finished",
        "stacks": [200, 0],
        "players": ["p1", "p2"],
        "net": [100, -100],
        "rake": 0,
    }
    assert unfinished["next"] == {"player": 2, "call": 5, "raise": [20, 100]}


@pytest.mark.parametrize(("hands", "code"), [([phh(UNKNOWN)], 0), ([WRONG], 1), ([ILLEGAL, "x = 1\n"], 2)])
@pytest.mark.parametrize("form", ["--json", "--account", "--summary"])
def test_exit_codes(hands, code, form):
    assert run("replay", save("night.phhs", *hands), form)[0] == code


def test_missing_and_empty_files_and_folders_are_reported_and_the_rest_played(tmp_path):
    (tmp_path / "bare").mkdir()
    (tmp_path / "full" / "deeper").mkdir(parents=True)
    save("full/deeper/one.phh", GOOD)
    code, output = run("replay", "gone.phh", save("empty.phh", ""), "bare", "full", "--json")
    assert code == 2
    assert [(line["hand"], line.get("error", "")[:21]) for line in lines_of(output)] == [
        ("gone", "the file cannot be op"),
        ("empty", "the file holds no han"),
        ("bare", "the folder holds no h"),
        ("one", ""),
    ]


def test_standard_input():
    assert lines_of(run("replay", "-", "--json", stdin=GOOD)[1])[0]["stacks"] == [200, 0]


def test_of_many_hands_only_the_faults_are_listed_unless_asked():
    save("night.phhs", *[GOOD] * 30, WRONG)
    output = run("replay", "night.phhs")[1]
    assert output.startswith("night.phhs [31]: mismatch: p1 ends with 105, and the file says 100;")
    assert "31 hands: 30 finished, 1 mismatch" in output
    assert run("replay", "night.phhs", "--account")[1].count("Preflop") == 31
    assert run("replay", "night.phhs", "--hand", "7")[1].count("Preflop") == 1
    with pytest.raises(vabank.Impossible, match="no hand is named '99'"):
        run("replay", "night.phhs", "--hand", "99")


def test_names_stay_text():
    names = r'["[red]Ann[/bold] :smile:", "\u001b[2JBo\nb\u202e"]'
    output = run("replay", save("[b]one.phh", phh(f"{UNKNOWN}, p2 f", players=names)))[1]
    assert output.startswith("[b]one.phh ")
    assert "[red]Ann[/bold] :smile: wins 10" in output
    assert r"\x1b[2JBo\nb\u202e folds" in output


def test_a_terminal_without_unicode_gets_letters():
    save("one.phh", GOOD + "players = ['Вера', 'Bob']")
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*COMMAND, "replay", "one.phh"], capture_output=True, text=True, env=environment)
    assert (done.returncode, "Bob shows Ks Kh" in done.stdout) == (0, True)


@pytest.mark.parametrize("form", ["--json", "--account"])
def test_a_closed_pipe_ends_it_quietly(form):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "replay", save("one.phh", GOOD), form], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_terminal_gets_a_progress_bar_and_the_json_stays_clean():
    screen, terminal = os.openpty()
    words = [*COMMAND, "replay", save("night.phhs", *[GOOD] * 30), "--json"]
    done = subprocess.run(words, stdout=subprocess.PIPE, stderr=terminal, env={"TERM": "xterm"})
    os.close(terminal)
    drawn = os.read(screen, 1 << 16)
    os.close(screen)
    assert (b"Replaying" in drawn, len(lines_of(done.stdout))) == (True, 30)


def test_the_commands_start_without_the_heavy_packages():
    probe = "import sys, vabank.cli; print(*{'fastapi', 'numba', 'numpy', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == ""


def test_encoding_settles_what_a_short_name_leaves_open():
    Path("one.phh").write_bytes(phh(UNKNOWN, players=["Ян", "Bob"]).encode("cp1251"))
    assert "Ян 100" in run("replay", "one.phh", "--encoding", "cp1251")[1]
    assert "ßí 100" in run("replay", "one.phh", "--encoding", "cp1252")[1]
    for command in "replay", "verify":
        assert "'russian' is not known" in str(
            CliRunner().invoke(app, [command, "one.phh", "--encoding", "russian"]).exception
        )


def test_a_long_name_is_not_said_whole_on_every_line():
    output = run("replay", save("one.phh", phh(f"{UNKNOWN}, p2 f", players=["x" * 500, "Bob"])))[1]
    assert f"\n  {'x' * 100} wins 10" in output
