"""Reads a request's body, up to a limit."""

from typing import TypeVar

from fastapi import Request

from vabank.errors import Malformed
from vabank.server.messages import Strict

Message = TypeVar("Message", bound=Strict)

_LARGEST_BODY = 64 * 1024


async def read_bytes(request: Request, most: int = _LARGEST_BODY) -> bytes:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > most:
            raise Malformed(f"the request is over {most} bytes long", "too-long", most=most)
    return body


async def read_body(request: Request, model: type[Message]) -> Message:
    """From the JSON itself, since strict models take a list for a tuple only there."""
    return model.model_validate_json(await read_bytes(request))
