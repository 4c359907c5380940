"""Caching, and doing without Numba."""

import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import vabank
from vabank.bots import open_face
from vabank.odds.open_face.kernels import compiling, playing, solver

QUESTIONS = """[
    vabank.solve_fantasyland("ofc-jokers", "7s9sKh2d9h2h6sJsJdQs8d4hQcJk", stay_value=5),
    vabank.solve_fantasyland("ofc-27", "AsTs6c2hQs3c3d2d9c2c6d5sQd3s4s"),
    vabank.advise_ofc("ofc-jokers", "QsJk / 5d5c6h / 8c8d8hJs", "Jd3c2c", trials=10, seed=1),
    vabank.advise_ofc("ofc-27", "Ks / 2c3d7h5s / 8c8d8hJs", "Kd4c9c", others=[13], trials=10, seed=1),
]"""


def run(code):
    done = subprocess.run([sys.executable, "-W", "error", "-c", code], capture_output=True)
    assert not done.returncode, done.stderr.decode()
    return done.stdout


def test_without_numba_the_same_kernels_give_the_same_answers():
    code = f"""
import pickle, sys
sys.modules["numba"] = None
import vabank.bots
from vabank.bots.simulation import play_hand
hand = vabank.deal("ofc-27", players=2, seed=1)
play_hand(hand, [(level, vabank.bots.make_bot(level, seed=1)) for level in ("middle", "strong")])
pickle.dump({QUESTIONS}, sys.stdout.buffer)
"""
    assert pickle.loads(run(code)) == eval(QUESTIONS, {"vabank": vabank})


@pytest.mark.exhaustive
def test_without_numba_the_usual_advice_is_cut_to_the_networks_best():
    code = """
import sys
sys.modules["numba"] = None
import vabank
found = vabank.advise_ofc("ofc-pineapple", "Qs / 5d5c / 8c8d", "Qd8h2c", others=["Kh / 2d3d / JcJh"], seed=1)
print(len(found), found[0].layout, found[0].error > 1)
"""
    assert run(code).strip() == b"6 QsQd / 5d5c / 8c8d8h True"


def test_warm_up_compiles_each_kernel_once_and_the_next_process_loads_them():
    open_face.warm_up()
    eval(QUESTIONS, {"vabank": vabank})
    kernels = solver.solve, playing.list_moves, playing.play_out, playing.fill_deals
    assert [len(kernel.signatures) for kernel in kernels] == [1] * len(kernels)
    assert all(compiling.source_hash() in kernel.stats.cache_path for kernel in kernels)
    code = f"""
import vabank
from numba.core import event
with event.install_recorder("numba:compile") as compiled:
    {QUESTIONS}
print(len(compiled.buffer))
"""
    assert run(code).strip() == b"0"


def test_a_change_to_a_callee_changes_the_cache(tmp_path):
    copy = shutil.copytree(Path(compiling.__file__).parent, tmp_path / "kernels")
    assert compiling.source_hash(copy) == compiling.source_hash()
    (copy / "rows.py").write_bytes((copy / "rows.py").read_bytes() + b"\n")
    assert compiling.source_hash(copy) != compiling.source_hash()
