"""Loading, caching, and doing without Numba."""

import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import vabank
from vabank.odds import warm_up
from vabank.odds.kernels import boards, cache, exact, rollouts, sampled

QUESTIONS = [
    ("holdem", ["AhKh", "QsQd"], {"board": "2h7h9c"}),
    ("holdem", ["AKs,TT", "QQ+"], {"trials": 200, "seed": 1}),
    ("omaha-hilo", ["AsAh2s3h", "JdTd9c8c"], {"board": "4s5s9d"}),
    ("omaha", ["AsAh2s3h", "JsTs9c"], {"board": "4s5s9dKs", "trials": 100, "seed": 1}),
    ("badeucy", ["2c3d", "4h5s7c"], {"draws": 3, "trials": 100, "seed": 1}),
    ("badugi", ["Ac3d", "4h5s7c"], {"draws": 3, "trials": 100, "seed": 1}),
    ("pai-gow", ["JkJk2c3c9d9s", "AsKsQs4d4h5h6h"], {}),
]


def run(code, **environment):
    done = subprocess.run(
        [sys.executable, "-W", "error", "-c", code], env=os.environ | environment, capture_output=True
    )
    assert not done.returncode, done.stderr.decode()
    return done.stdout


def test_importing_loads_neither_numba_nor_numpy():
    code = "import sys, vabank, vabank.bots, vabank.cli; print({'numba', 'numpy'} & set(sys.modules))"
    assert run(code).strip() == b"set()"


def test_without_numba_the_same_kernels_give_the_same_answers():
    code = f"""
import pickle, sys
sys.modules["numba"] = None
import vabank
from vabank.bots.simulation import Match, simulate
from vabank.odds.kernels.jit import COMPILED
assert not COMPILED
for game in "crazy-pineapple", "stud-hilo", "badugi":
    assert next(simulate(Match(game, ("strong", "middle")), 1)).hands == 2
answers = [vabank.equity(game, hands, **options) for game, hands, options in {QUESTIONS}]
pickle.dump(answers, sys.stdout.buffer)
"""
    assert pickle.loads(run(code)) == [
        vabank.equity(game, hands, **options) for game, hands, options in QUESTIONS
    ]


def test_warm_up_compiles_each_kernel_once_and_the_next_process_loads_them():
    warm_up()
    kernels = [boards.count_boards, exact.count_deals, sampled.sample, rollouts.rate, rollouts.play_out]
    kernels += [rollouts.draw_each, rollouts.fill_each, rollouts.fill_pools]
    assert [len(kernel.signatures) for kernel in kernels] == [1] * len(kernels)
    code = """
import vabank.bots
from numba.core import event
from vabank.bots.simulation import Match, simulate
with event.install_recorder("numba:compile") as compiled:
    vabank.bots.warm_up()
    for game in "holdem", "razz", "badugi", "omaha-hilo", "pineapple":
        list(simulate(Match(game, ("strong", "middle", "strong")), 1))
        list(simulate(Match(game, ("strong", "always-call")), 1))
    vabank.equity("holdem", ["AA", "KK,AK"]), vabank.equity("stud", ["", ""], trials=9)
print(len(compiled.buffer))
"""
    assert run(code).strip() == b"0"


@pytest.mark.parametrize("changed", ["odds/kernels/spot.py", "odds/tables.py", "ranking/high.py"])
def test_a_change_to_a_callee_or_a_table_changes_the_cache(changed, tmp_path):
    copy = shutil.copytree(
        Path(vabank.__file__).parent, tmp_path / "vabank", ignore=shutil.ignore_patterns("static")
    )
    before = cache.source_hash(copy)
    (copy / changed).write_bytes((copy / changed).read_bytes() + b"\n")
    assert cache.source_hash(copy) != before


def test_only_old_caches_are_cleared_away(tmp_path, monkeypatch):
    old, recent, foreign = (
        tmp_path / name for name in ("kernels-" + "0" * 16, "kernels-" + "1" * 16, "kernels-mine")
    )
    for folder in old, recent, foreign:
        folder.mkdir()
    os.utime(old, (0, 0)), os.utime(foreign, (0, 0))
    monkeypatch.setenv("VABANK_CACHE", str(tmp_path))
    folder = cache.cache_folder.__wrapped__()
    assert set(tmp_path.iterdir()) == {folder, recent, foreign}


def test_odds_work_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    code = "import vabank; print(vabank.equity('holdem', ['AhKh', 'QsQd'], '2h7h9c3s').deals)"
    assert run(code, VABANK_CACHE=str(tmp_path / "file" / "cache")).strip() == b"44"
