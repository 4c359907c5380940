import gc
import subprocess
import sys
import weakref
from types import SimpleNamespace

import pytest

from vabank.server import gc_tuning

SCRIPT = """
import sys, time, weakref
from vabank.server import gc_tuning

class Cycle:
    def __init__(self):
        self.itself = self

def is_freed(reference, seconds):
    deadline = time.monotonic() + seconds
    while reference() and time.monotonic() < deadline:
        time.sleep(0.01)
    return not reference()

gc_tuning._YOUNG_PASS_SECONDS, gc_tuning._YOUNG_PASSES_PER_CHECK = 0.01, 2
gc_tuning._SLOW_PASS_SECONDS = 60
gc_tuning.tune_gc()
kept = Cycle()
print(is_freed(weakref.ref(Cycle()), 30))
old = weakref.ref(kept)
del kept
print(is_freed(old, 0.2))
more = [object() for _ in range(sys.getallocatedblocks())]
print(is_freed(old, 30))
"""


def test_new_cycles_are_freed_soon_and_old_ones_once_the_heap_has_grown():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split() == [
        "True",
        "False",
        "True",
    ]


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def no_automatic_passes():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize(
    ("seconds", "cycles", "backs_off"), [(0.02, 0, True), (0.001, 0, False), (0.02, 500, False)]
)
def test_only_a_slow_pass_that_frees_little_leaves_the_next_objects_to_a_full_pass(
    monkeypatch, no_automatic_passes, seconds, cycles, backs_off
):
    made_meanwhile = []
    clock = SimpleNamespace(
        thread_time=iter([0, seconds]).__next__,
        sleep=lambda _: made_meanwhile.append(weakref.ref(Cycle())),
    )
    monkeypatch.setattr(gc_tuning, "time", clock)
    gc.collect(1)
    for _ in range(cycles):
        Cycle()
    gc_tuning._collect_young()
    gc.collect(1)
    assert [bool(cycle()) for cycle in made_meanwhile] == [True] * backs_off
    gc.collect()
    assert not any(cycle() for cycle in made_meanwhile)
