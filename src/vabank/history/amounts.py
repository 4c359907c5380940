"""A file's amounts, which may have decimals, as the engine's whole chips and back. Nothing is rounded."""

import re
from collections.abc import Mapping, Sequence
from decimal import Context, Decimal
from functools import lru_cache
from itertools import chain
from typing import Any, TypeAlias

from vabank.errors import Malformed

Amount: TypeAlias = int | Decimal

_MOST_DIGITS = 30
"""On each side of the point."""
_TOO_LARGE = 10**_MOST_DIGITS
_EXACT = Context(prec=3 * _MOST_DIGITS)


def check_amount(name: str, value: object) -> Amount:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise Malformed(f"{name} must be a number, not {value!r:.80}")
    if isinstance(value, Decimal):
        if not value.is_finite():
            raise Malformed(f"{name} must be a known amount, not {value}")
        if -int(value.as_tuple().exponent) > _MOST_DIGITS:
            raise Malformed(f"{name} has more than {_MOST_DIGITS} decimal places")
    if not -_TOO_LARGE < value < _TOO_LARGE:
        raise Malformed(f"{name} has more than {_MOST_DIGITS} digits")
    if value < 0:
        raise Malformed(f"{name} must not be negative, as {value} is")
    return value


def read_amounts(
    fields: Mapping[str, Sequence[Any]], bets: Sequence[Amount]
) -> tuple[dict[str, tuple[int, ...]], int]:
    """Each field in chips, and the least power of ten that makes all of them and the bets whole."""
    every = [*bets, *chain.from_iterable(fields.values())]
    if set(map(type, every)) == {int} and min(every) >= 0 and max(every) < _TOO_LARGE:
        return {key: tuple(values) for key, values in fields.items()}, 1
    for key, values in fields.items():
        for value in values:
            check_amount(key, value)
    decimals = [_EXACT.normalize(amount) for amount in every if isinstance(amount, Decimal)]
    scale = 10 ** max([0, *(-int(amount.as_tuple().exponent) for amount in decimals)])
    return {key: tuple([to_chips(value, scale) for value in values]) for key, values in fields.items()}, scale


def to_chips(amount: Amount, scale: int) -> int:
    return amount * scale if isinstance(amount, int) else int(_EXACT.multiply(amount, scale))


def to_units(chips: int, scale: int) -> Amount:
    return _EXACT.divide(chips, scale) if chips % scale else chips // scale


def write_amount(amount: Amount, grouped: bool = False) -> str:
    """Never with an exponent."""
    return format(Decimal(amount), ",f" if grouped else "f")


_THOUSANDS = re.compile(r"[,\s](?=\d{3}(?!\d))")


@lru_cache(maxsize=4096)
def read_amount(text: str) -> Amount:
    """As a site writes it: with a point, and perhaps with commas between the thousands."""
    plain = _THOUSANDS.sub("", text.rstrip(".,")).replace(",", ".")
    if not re.fullmatch(r"\d{1,30}(\.\d{1,30})?", plain, re.ASCII):
        raise Malformed(f"{text!r:.40} is not an amount")
    return int(plain) if plain.isdigit() else Decimal(plain)
