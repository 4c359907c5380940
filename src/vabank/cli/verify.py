"""`vabank verify`: checks the deals of an exported night."""

import json
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from vabank.cli.arguments import AsJsonLines, read_file
from vabank.cli.encoding import Encoding
from vabank.errors import Malformed

if TYPE_CHECKING:
    from vabank.history.deal_audit import Audited

EXAMPLE = "Example: vabank verify night.json --transcript transcript.json"

_STYLES = {"checked": "green", "unchecked": "yellow", "failed": "bold red", "unreadable": "bold red"}


def verify(
    file: Annotated[
        str,
        typer.Argument(
            help="A night or a hand exported as JSON, or - for standard input.", show_default=False
        ),
    ],
    transcript: Annotated[
        str | None, typer.Option(help="Your browser's own record of that table.", metavar="FILE")
    ] = None,
    as_json: AsJsonLines = False,
    encoding: Encoding = None,
) -> None:
    """Check that the cards you saw were sealed beforehand, and not steered.

    Exits with 1 if a hand fails, and with 2 if one cannot be read.
    """
    from vabank.history.deal_audit import audit, read_transcript

    record = None if transcript is None else read_transcript(_read(transcript, None))
    lines = [_line(hand) for hand in audit(_read(file, encoding), record)]
    counts = Counter(str(line["status"]) for line in lines)
    if as_json:
        print("\n".join(map(json.dumps, lines)))
    else:
        _tell(lines, counts, has_record=record is not None)
    raise typer.Exit(2 if counts["unreadable"] else 1 if counts["failed"] else 0)


def _read(file: str, encoding: str | None) -> str:
    from vabank.history.text import decode

    try:
        return decode(read_file(file), encoding)
    except OSError as error:
        raise Malformed(f"{file} cannot be opened: {error.strerror}") from None


def _line(audited: "Audited") -> dict[str, str | int]:
    verdict = audited.verdict
    if isinstance(verdict, Malformed):
        message = str(verdict).removeprefix(f"hand {audited.hand}: ")
        return {"hand": audited.hand, "status": "unreadable", "message": message}
    if verdict.status != "checked":
        return {
            "hand": audited.hand,
            "status": verdict.status,
            "why": verdict.why,
            "message": verdict.message,
        }
    cards = {"covered": verdict.covered, "uncovered": verdict.uncovered}
    return {"hand": audited.hand, "status": "checked", **cards, "own_seed": audited.own_seed}


def _tell(lines: list[dict[str, str | int]], counts: Counter[str], has_record: bool) -> None:
    from rich.text import Text

    from vabank.cli.output import console, plain

    out = console()
    for line in lines:
        if (status := str(line["status"])) != "checked":
            parts = f"Hand {line['hand']}: ", (status, _STYLES[status]), f": {plain(str(line['message']))}"
            out.print(Text.assemble(*parts), soft_wrap=True)
    tally = (Text(f"{counts[status]} {status}", style) for status, style in _STYLES.items() if counts[status])
    out.print(Text.assemble(f"{len(lines)} hand{'s' * (len(lines) != 1)}: ", Text(", ").join(tally), "."))
    if not counts["checked"]:
        return
    covered, uncovered, own = (
        sum(int(line.get(key, 0)) for line in lines) for key in ("covered", "uncovered", "own_seed")
    )
    out.print(f"Cards that match their seals: {covered}.")
    if uncovered:
        out.print(f"Cards dealt after a reshuffle, and not covered: {uncovered}.")
    if has_record:
        out.print(f"Checked hands that your browser's own seed helped to mix: {own}.")
    else:
        out.print("The room wrote this file. Add --transcript to compare it with what your browser saw.")
