"""Keeps Python's cycle collector from stopping every table at once."""

import gc

_THRESHOLDS = 10_000, 1, 300
"""The two young generations stay small enough for a pass of a few milliseconds, and a whole pass is rare."""


def tune_gc() -> None:
    """Call it once the server is loaded.

    Play makes next to no cycles, yet by default it sets off a pass over the whole heap every few seconds,
    which takes a third of a second in a full room.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
