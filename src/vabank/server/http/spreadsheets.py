"""Rows as a CSV download that a spreadsheet opens as it is, with people's text kept as text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from fastapi import Response

Language: TypeAlias = Literal["en", "ru"]
Separator: TypeAlias = Literal[",", ";", "\t"]
Cell: TypeAlias = str | int | float | None


def csv_download(file_name: str, rows: Iterable[Sequence[Cell]], separator: Separator) -> Response:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([_cell(cell, separator) for cell in row] for row in rows)
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    # Without the mark, Excel reads UTF-8 in the local code page.
    body = text.getvalue().encode("utf-8-sig")
    return Response(body, media_type="text/csv; charset=utf-8", headers=headers)


def _cell(cell: Cell, separator: str) -> Cell:
    if isinstance(cell, float) and separator == ";":
        # A spreadsheet that expects semicolons has a decimal comma, and would take 7.5 for a date.
        return str(cell).replace(".", ",")
    return _as_text(cell, separator) if isinstance(cell, str) else cell


def _as_text(cell: str, separator: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and may split at another separator than ours."""
    signs = ";" if separator == "," else ",;"
    return re.sub(rf"(^|[{signs}])(?=[\s\"\u200b-\u200f]*[=+\-@＝＋－＠])", r"\1'", cell)
