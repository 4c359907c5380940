import subprocess
import sys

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
