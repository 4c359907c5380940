"""A replayed hand as one line of JSON."""

import json
from decimal import Decimal
from functools import partial

from vabank.history.amounts import to_units, write_amount
from vabank.history.replay import Checked, Replayed


def json_line(file: str, replayed: Checked) -> str:
    line: dict[str, object] = {"file": file, "hand": replayed.name, "status": replayed.status}
    in_units = partial(to_units, scale=replayed.scale)
    if replayed.stacks:
        line["stacks"] = [in_units(stack) for stack in replayed.stacks]
    if isinstance(replayed, Replayed) and replayed.awaited:
        seat, prompt = replayed.awaited
        line["next"] = {
            "player": seat + 1,
            "bring_in" if prompt.bring_in else "call": in_units(prompt.call),
            "raise": [in_units(amount) for amount in prompt.raise_to or ()],
        }
    if replayed.action:
        line["action"] = replayed.action
    if replayed.error:
        line["error"] = replayed.error
    return _write(line)


def _write(value: object) -> str:
    """The standard library could write a decimal only by way of a float."""
    if isinstance(value, dict):
        return "{" + ", ".join([f'"{key}": {_write(item)}' for key, item in value.items()]) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_write, value)) + "]"
    return write_amount(value) if isinstance(value, Decimal | int) else json.dumps(value)
