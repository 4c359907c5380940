"""`odds` and `simulate`."""

import json

import pytest
from typer.testing import CliRunner

from vabank import Impossible
from vabank.bots import simulation
from vabank.cli import app


def run(command, status=0):
    result = CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert result.exit_code == status
    return result.stdout


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ("holdem AhKh QsQd", ["46.21%", "53.79%", "Exact, over 1,712,304 deals"]),
        ("holdem AhKh TT+,AKs random -b Qh7h2c -d 2d -n 500", ["TT+,AKs (", "random", "±", "500 deals"]),
        ("holdem КК ДД", ["КК (6) 81.93%", "Exact"]),
        ("holdem Кч Дч -n 9", ["Each word was taken for a hand"]),
        ("omaha-hilo As2s3dKd JhJcTh9c --board 4s5c9d", ["Scoop", "Win high", "Low"]),
        ("pineapple AsAh7d KcKd", ["throws 7"]),
        ("badugi As2d 3c4h --draws 3 --keep 6,10 -n 9", ["hand 1 keeps up to 6", "hand 2 keeps up to 10"]),
    ],
)
def test_odds(command, wanted):
    output = " ".join(run(f"odds {command}").split())
    assert [text for text in wanted if text not in output] == []


def test_odds_as_json():
    found = json.loads(run("odds holdem ThTc 4h2d -b 4d6cQs --json"))
    assert (found["game"], found["exact"], found["deals"]) == ("holdem", True, 990)
    assert found["shares"] == pytest.approx([0.8, 0.2])


def test_odds_refuse_both_exact_and_trials():
    with pytest.raises(Impossible, match="not both"):
        run("odds holdem AhKh QsQd --exact --trials 5")


def test_simulate_gives_each_bot_a_rate_and_an_interval():
    output = run("simulate holdem easy always-raise --deals 150 --seed 1 --limit pot --processes 1")
    assert "150 deals, 300 hands, seed 1" in output
    assert "Big blinds per 100 hands" in output
    assert [line.split()[-1] for line in output.splitlines()[2:]] == ["wins", "loses"]


def test_simulate_as_json_with_no_interval_from_one_deal():
    found = json.loads(run("simulate ofc-classic random random -n 1 --json"))
    assert (found["unit"], found["deals"], found["bots"][0]["margin"]) == ("points", 1, None)


def test_ctrl_c_reports_the_deals_played(monkeypatch):
    def play_sitting(match, numbers):
        if 3 in numbers:
            raise KeyboardInterrupt
        yield simulation.Played(2, (1.0, -1.0))

    monkeypatch.setattr(simulation, "play_sitting", play_sitting)
    assert json.loads(run("simulate razz easy easy --processes 1 --json", status=130))["deals"] == 3
