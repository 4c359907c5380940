"""A replayed hand as one line of JSON."""

import json
from decimal import Decimal
from functools import partial
from typing import cast

from vabank.history.amounts import Amount, to_units, write_amount
from vabank.history.replay import Checked, Replayed


def json_line(file: str, replayed: Checked) -> str:
    line: dict[str, object] = {"file": file, "hand": replayed.name, "status": replayed.status}
    in_units = partial(to_units, scale=replayed.scale)
    if replayed.net:
        line["stacks"] = replayed.stacks and [in_units(stack) for stack in replayed.stacks]
        line["players"], line["net"] = list(replayed.players), [in_units(net) for net in replayed.net]
        line["rake"] = in_units(-sum(replayed.net))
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
    if isinstance(replayed, Replayed) and replayed.code:
        line |= {"code": replayed.code, "line": replayed.details.get("line")}
    return write_json(line)


def write_json(value: object) -> str:
    """The standard library could write a decimal only by way of a float."""
    if isinstance(value, dict):
        return "{" + ", ".join([f'"{key}": {write_json(item)}' for key, item in value.items()]) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(write_json, value)) + "]"
    return write_amount(cast(Amount, value)) if type(value) in (Decimal, int) else json.dumps(value)
