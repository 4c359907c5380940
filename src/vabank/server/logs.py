"""The room's log: a line for each event, as text or as JSON, with no secret in it."""

import asyncio
import logging
import re
import sys
from typing import TextIO

import structlog
from structlog.typing import EventDict, Processor

_HIDDEN = "***"
_IN_ITS_PLACE = re.compile(
    r"(?<=://)\S+(?=@)|(?<=password=)[^\s&]+|(?<=/t/)[\w-]+|(?<=/api/tables/)[\w-]+", re.IGNORECASE
)
_SIZE_OF_A_SECRET = re.compile(r"(?<![\w-])(?:[\w-]{32,}|[\w-]{16})(?![\w-])", re.ASCII)
"""Tokens, device codes and seeds; and a table's id."""
_WORDS = re.compile(r"[a-z_-]+|[A-Z_]+|[A-Za-z]+(?:Error|Exception|Warning|Closed)")


def start_logging(as_json: bool | None, stream: TextIO | None = None) -> None:
    """With no choice made, a terminal gets text and anything else JSON."""
    stream = stream or sys.stderr
    handler = logging.StreamHandler(stream)
    handler.setFormatter(formatter(not stream.isatty() if as_json is None else as_json, stream.isatty()))
    handler.addFilter(_is_news)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger("vabank").setLevel(logging.INFO)
    # Its lesser lines quote paths, or tell of each scrap that a stranger sends.
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)


def formatter(as_json: bool, colours: bool = False) -> logging.Formatter:
    render: list[Processor] = [structlog.processors.JSONRenderer()]
    if not as_json:
        console = structlog.dev.ConsoleRenderer(
            colors=colours and sys.platform != "win32",
            repr_native_str=True,
            exception_formatter=structlog.dev.plain_traceback,
        )
        render = [_keep_in_line, console]
    return structlog.stdlib.ProcessorFormatter(
        foreign_pre_chain=[
            structlog.processors.TimeStamper("iso"),
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            structlog.stdlib.ExtraAdder(),
        ],
        processors=[
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            # A plain traceback, since local variables hold cards.
            structlog.processors.format_exc_info,
            _hide_secrets,
            *render,
        ],
    )


def _is_news(record: logging.LogRecord) -> bool:
    """Uvicorn gives a traceback for a message that is not UTF-8, and for a request cut short by a stop."""
    error = record.exc_info[1] if record.exc_info else None
    not_utf8 = isinstance(error, UnicodeDecodeError) and "UTF-8" in str(record.msg)
    return not (record.name == "uvicorn.error" and (not_utf8 or isinstance(error, asyncio.CancelledError)))


def _hide_secrets(_: object, __: str, event: EventDict) -> EventDict:
    """The room logs none on purpose, but an error's message may quote anything."""
    return {
        key: value if isinstance(value, int | float | None) else _hidden(str(value))
        for key, value in event.items()
    }


def _hidden(text: str) -> str:
    text = _IN_ITS_PLACE.sub(_HIDDEN, text)
    return _SIZE_OF_A_SECRET.sub(lambda found: found[0] if _WORDS.fullmatch(found[0]) else _HIDDEN, text)


def _keep_in_line(_: object, __: str, event: EventDict) -> EventDict:
    """No text can pass for a line of the log, or give orders to the terminal."""
    event["event"] = _printable(event["event"].strip())
    if "exception" in event:
        event["exception"] = "\n".join(f"  {_printable(line)}" for line in event["exception"].split("\n"))
    return event


def _printable(text: str) -> str:
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)
