"""Reads what callers send, within the limits on its size, its depth and its time."""

import asyncio
import re
from itertools import accumulate
from typing import TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect

from vabank.server.http.middleware import quota_of
from vabank.server.limits import TooLarge, TooSlow
from vabank.server.updates.messages import Strict

Message = TypeVar("Message", bound=Strict)

_PATIENCE, _SLOWEST = 10, 16 * 1024
"""A body has this many seconds, and one more for each so many bytes that have come."""
_JSON_FOR_ONE, _FILE_FOR_ONE = 1024, 64 * 1024
"""Bytes that count as one more request."""
_MOST_VALUES = 1000
"""Each one that is wrong makes an error of its own, and 64 KiB could hold 30,000."""
# A string that is not closed runs to the end, so that no text is searched twice.
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)).difference(b"[]{}"))


async def read_bytes(request: Request, most: int, for_one: int = _FILE_FOR_ONE) -> bytes:
    declared = request.headers.get("content-length", "")
    _check_size(int(declared) if declared.isdecimal() else 0, most)
    body, due = bytearray(), asyncio.get_running_loop().time() + _PATIENCE
    try:
        async with asyncio.timeout_at(due) as deadline:
            async for chunk in request.stream():
                _check_size(len(body) + len(chunk), most)
                if len(chunk) >= _JSON_FOR_ONE or (chunk and body):
                    quota_of(request).request(len(chunk) / for_one)
                body += chunk
                deadline.reschedule(due + len(body) / _SLOWEST)
    except (TimeoutError, ClientDisconnect):
        raise TooSlow("the request's body did not arrive in time", "too-slow") from None
    return bytes(body)


async def read_body(request: Request, model: type[Message]) -> Message:
    """From the JSON itself, since strict models take a list for a tuple only there."""
    limits = quota_of(request).limits
    body = await read_bytes(request, limits.message_bytes, _JSON_FOR_ONE)
    check_shape(body, limits.nesting)
    return model.model_validate_json(body)


def check_shape(json: bytes, levels: int) -> None:
    if len(json) <= _MOST_VALUES and json.count(b"[") + json.count(b"{") <= levels:
        return
    bare = _STRING.sub(b"", json)
    if bare.count(b",") >= _MOST_VALUES:
        raise TooLarge(f"the message holds over {_MOST_VALUES} values", "too-many-values", most=_MOST_VALUES)
    steps = (1 if bracket in b"[{" else -1 for bracket in bare.translate(None, _NOT_BRACKETS))
    if any(depth > levels for depth in accumulate(steps)):
        raise TooLarge(f"the message is nested over {levels} levels deep", "too-deep", most=levels)


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise TooLarge(f"the request is over {most} bytes long", "too-large", most=most)
