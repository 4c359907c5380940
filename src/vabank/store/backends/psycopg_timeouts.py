"""How psycopg talks to PostgreSQL, so that neither side can hang the other by standing still."""

import time
from collections.abc import Iterable, Mapping
from typing import Self, TypeVar, cast

import psycopg
from psycopg.abc import Params, PQGen, Query
from psycopg.rows import TupleRow

T = TypeVar("T")
ANSWER_SECONDS = 15.0


class WholeCursor(psycopg.ClientCursor[TupleRow]):
    """Sends a statement, or a batch of them, as a single message.

    The usual protocol takes several, and PostgreSQL runs none of its time-outs between them. A node that
    froze just there would hold its row locks for good.
    """

    _batch_count: int | None = None

    def execute(self, query: Query, params: Params | None = None, **_: object) -> Self:
        self._batch_count = None
        return super().execute(cast(str, query), _without_nul(params))

    def executemany(self, query: Query, params_seq: Iterable[Params], **_: object) -> None:
        self.execute(";".join([self.mogrify(query, _without_nul(params)) for params in params_seq]))
        count = super().rowcount
        while self.nextset():
            count += super().rowcount
        self._batch_count = count

    @property
    def rowcount(self) -> int:
        return super().rowcount if self._batch_count is None else self._batch_count


class WatchedConnection(psycopg.Connection[TupleRow]):
    """Gives up on a server that is frozen. Its machine still answers keepalives, so TCP never would."""

    patient = False
    """Whether it waits for as long as it takes."""

    def wait(self, gen: PQGen[T], *arguments: float, **options: float) -> T:  # type: ignore[override]
        return super().wait(self._watched(gen), *arguments, **options)

    def _watched(self, exchange: PQGen[T]) -> PQGen[T]:
        deadline = time.monotonic() + ANSWER_SECONDS
        try:
            awaited = next(exchange)
            while (ready := (yield awaited)) or self.patient or time.monotonic() < deadline:
                awaited = exchange.send(ready)
        except StopIteration as end:
            return cast(T, end.value)
        self.pgconn.finish()
        raise psycopg.OperationalError(f"no answer in {ANSWER_SECONDS:g} seconds")


def _without_nul(params: Params | None) -> Params | None:
    """PostgreSQL's text cannot hold a NUL. Nothing stored has one, so an id that does just finds nothing."""
    if not isinstance(params, Mapping):
        return params
    return {
        name: value.replace("\0", "\ufffd") if isinstance(value, str) else value
        for name, value in params.items()
    }
