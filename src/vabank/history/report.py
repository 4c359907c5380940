"""A replayed hand as one line of JSON."""

import json
from decimal import Decimal

from vabank.history.amounts import write_amount
from vabank.history.replay import Checked, Replayed


def json_line(file: str, replayed: Checked) -> str:
    line: dict[str, object] = {"file": file, "hand": replayed.name, "status": replayed.status}
    record = replayed.record if isinstance(replayed, Replayed) else None
    if replayed.stacks:
        line["stacks"] = [record.in_units(stack) if record else stack for stack in replayed.stacks]
    if record and isinstance(replayed, Replayed) and replayed.awaited:
        seat, prompt = replayed.awaited
        line["next"] = {
            "player": seat + 1,
            "bring_in" if prompt.bring_in else "call": record.in_units(prompt.call),
            "raise": [record.in_units(amount) for amount in prompt.raise_to or ()],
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
