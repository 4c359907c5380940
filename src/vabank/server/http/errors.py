"""One shape for every refusal, over HTTP and on the socket."""

import logging
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from vabank.errors import Forbidden, NotFound, VabankError
from vabank.server import metrics
from vabank.server.http.site import WrongHost
from vabank.server.jobs.worker import Busy
from vabank.server.limits import OverLimit, TooLarge, TooMuch, TooSlow
from vabank.server.updates.messages import Fault
from vabank.store.database import StoreError

log = logging.getLogger(__name__)

TRY_AGAIN, FOR_GOOD, SLOW_DOWN = 1013, 4000, 4429
"""A socket's close codes."""


class Unknown(VabankError):
    """The caller has no identity, or came from another site's page."""


_STATUS = {
    Unknown: 403,
    Forbidden: 403,
    NotFound: 404,
    TooSlow: 408,
    TooLarge: 413,
    WrongHost: 421,
    TooMuch: 429,
    Busy: 503,
}


def fault_of(errors: Sequence[Mapping[str, Any]]) -> Fault:
    """Names the first thing wrong with a message, and where."""
    place = ".".join(map(str, errors[0]["loc"]))[:200] or "the message"
    return Fault(f"{place}: {errors[0]['msg'][:300]}", "malformed", {"place": place})


def response_to(error: VabankError) -> JSONResponse:
    if isinstance(error, StoreError):
        return JSONResponse(asdict(Fault(f"the server cannot use its {error.part} just now", "storage")), 503)
    headers = {"Retry-After": str(error.details["seconds"])} if isinstance(error, TooMuch) else None
    return JSONResponse(asdict(Fault.of(error)), _STATUS.get(type(error), 422), headers)


def close_code(error: VabankError) -> int:
    if isinstance(error, TooMuch):
        return SLOW_DOWN
    return TRY_AGAIN if isinstance(error, StoreError | Busy) else FOR_GOOD


def note(error: VabankError, address: str) -> None:
    """Tells the room's owner of a refusal that is more than a player's slip."""
    if isinstance(error, StoreError):
        _log_once(int(time.monotonic() // 60), logging.ERROR, str(error), error.code, None)
    elif isinstance(error, OverLimit | WrongHost | Unknown):
        note_guard(error.code, address)


def note_guard(code: str, address: str) -> None:
    metrics.refusals.labels(code).inc()
    _log_once(int(time.monotonic() // 60), logging.WARNING, "a caller is refused", code, address)


@lru_cache(maxsize=1024)
def _log_once(minute: int, level: int, text: str, code: str, address: str | None) -> None:
    """So that a flood cannot fill the log."""
    log.log(level, "%s", text, extra={"code": code} | ({"address": address} if address else {}))


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(VabankError)
    async def refuse(request: Request, error: VabankError) -> JSONResponse:
        note(error, getattr(request.scope.get("quota"), "address", ""))
        return response_to(error)

    @app.exception_handler(HTTPException)
    async def refuse_route(request: Request, error: HTTPException) -> JSONResponse:
        fault = Fault(f"there is no route {request.method} {request.scope['path'][:200]}", "no-such-route")
        return JSONResponse(asdict(fault), error.status_code, error.headers)

    @app.exception_handler(RequestValidationError)
    @app.exception_handler(ValidationError)
    async def refuse_malformed(_: Request, error: ValidationError | RequestValidationError) -> JSONResponse:
        return JSONResponse(asdict(fault_of(error.errors())), 422)
