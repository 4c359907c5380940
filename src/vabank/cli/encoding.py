"""The option of the commands that read files."""

from typing import Annotated

import typer

Encoding = Annotated[
    str | None,
    typer.Option(
        help="Such as cp1251 or cp1252, if names come out garbled. Without it, the encoding is detected.",
        metavar="NAME",
        show_default=False,
    ),
]
