"""Small PHH hands, and nights read back."""

from vabank.errors import Malformed
from vabank.history.night import salvage_night
from vabank.history.night_replay import rerun
from vabank.history.replay import replay_text

DEALT = "d dh p1 AsAh, d dh p2 KsKh"
UNKNOWN = "d dh p1 ????, d dh p2 ????"
RUN_OUT = "d db 2c7d9h, d db Jc, d db 3s"
CHECKED_DOWN = "p2 cc, p1 cc, d db 2c7d9h, p1 cc, p2 cc, d db Jc, p1 cc, p2 cc, d db 3s, p1 cc, p2 cc"


def phh(actions, variant="NT", stacks=(100, 100), **fields):
    """Actions are parted by commas. Other fields are written as given, and None leaves one out."""
    rest = [0] * (len(stacks) - 2)
    usual = {"variant": repr(variant), "antes": [0, 0, *rest], "blinds_or_straddles": [5, 10, *rest]}
    usual |= {"min_bet": 10, "small_bet": 10, "big_bet": 20, "bring_in": 3, "starting_stacks": list(stacks)}
    usual["actions"] = [action.strip() for action in actions.split(",")]
    return "".join(f"{key} = {value}\n" for key, value in (usual | fields).items() if value is not None)


def replayed(*args, **fields):
    (hand,) = replay_text(phh(*args, **fields))
    return hand


def read_night(text):
    night, hands = salvage_night(text)
    assert not [hand for _, hand in hands if isinstance(hand, Malformed)]
    return night


def rerun_text(text):
    return [rerun(name, hand) for name, hand in salvage_night(text)[1]]
