"""One shape for every refusal, over HTTP and on the socket."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from vabank.errors import VabankError
from vabank.server.identity import Unknown
from vabank.server.messages import Fault
from vabank.server.room import NoSuchTable
from vabank.server.worker import Busy
from vabank.store.database import StoreError

log = logging.getLogger(__name__)
_STATUS = {NoSuchTable: 404, Unknown: 403, Busy: 503}


def fault_of(errors: Sequence[Mapping[str, Any]]) -> Fault:
    """Names the first thing wrong with a message, and where."""
    place = ".".join(map(str, errors[0]["loc"]))[:200] or "the message"
    return Fault(f"{place}: {errors[0]['msg'][:300]}", "malformed", {"place": place})


def handle_faults(app: FastAPI) -> None:
    @app.exception_handler(VabankError)
    def refuse(_: Request, error: VabankError) -> JSONResponse:
        if isinstance(error, StoreError):
            log.error("%s", error)
            return JSONResponse(asdict(Fault("the server cannot use its database just now", "storage")), 503)
        return JSONResponse(asdict(Fault.of(error)), _STATUS.get(type(error), 422))

    @app.exception_handler(HTTPException)
    def refuse_route(request: Request, error: HTTPException) -> JSONResponse:
        fault = Fault(f"there is no route {request.method} {request.url.path[:200]}", "no-such-route")
        return JSONResponse(asdict(fault), error.status_code, error.headers)

    @app.exception_handler(RequestValidationError)
    @app.exception_handler(ValidationError)
    def refuse_malformed(_: Request, error: ValidationError | RequestValidationError) -> JSONResponse:
        return JSONResponse(asdict(fault_of(error.errors())), 422)
