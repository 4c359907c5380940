"""Keeps Python's cycle collector from stopping every table at once."""

import gc
import sys
import threading
import time

_YOUNG_PASS_SECONDS, _YOUNG_PASSES_PER_CHECK = 0.1, 100
_SLOW_PASS_SECONDS, _FEW_FREED, _BACKOFF_SECONDS = 0.004, 100, 2
_GROWTH = 1.5
"""A pass over the whole heap comes when it is this many times as large as after the last."""


def tune_gc() -> None:
    """Call it once the server is loaded.

    Python starts a pass when more objects have been made than freed. Play frees as many as it makes, so new
    ones would pile up unseen, and one pass over them all takes a fifth of a second in a full room.
    """
    gc.collect()
    gc.disable()
    threading.Thread(target=_collect_by_the_clock, name="gc", daemon=True).start()


def _collect_by_the_clock() -> None:
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_PASSES_PER_CHECK):
            time.sleep(_YOUNG_PASS_SECONDS)
            _collect_young()
        if sys.getallocatedblocks() > _GROWTH * blocks:
            gc.collect()
            blocks = sys.getallocatedblocks()


def _collect_young() -> None:
    """Backs off in an overloaded room, where passes that free next to nothing take an eighth of the time."""
    started = time.thread_time()
    if gc.collect(1) < _FEW_FREED and time.thread_time() - started >= _SLOW_PASS_SECONDS:
        time.sleep(_BACKOFF_SECONDS)
        # Moves every object to the oldest generation without visiting it.
        gc.freeze()
        gc.unfreeze()
