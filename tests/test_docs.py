"""The examples of the README and the docs run and print what they say, and their links lead somewhere."""

import doctest
import json
import re

import pytest
from pydantic import TypeAdapter

import vabank
import vabank.bots
from tests.examples import ROOT, check_syntax, enter_a_users_folder, output_of, words_of
from tests.room import RoomProcess
from vabank.client.reading import read_message
from vabank.server.updates.messages import Incoming, Outgoing, Update

PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
FOR_CONTRIBUTORS = "new-game.md", "architecture.md", "contributing.md"
PROTOCOL = ROOT / "docs" / "protocol.md"
DESCRIBED_ELSEWHERE = {"Settings": "matches.md"} | dict.fromkeys(
    ("Lock", "Proof", "Setting", "Round", "Pledged"), "fairness.md"
)
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^(?:\$ )?((?:\w+=\S+ )*vabank .*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
PUBLIC = {*vabank.__all__, "bots", *(f"bots.{name}" for name in vabank.bots.__all__)}
PUBLIC |= {"pettingzoo", "pettingzoo.env"}


def blocks(page, language):
    return [block for block in BLOCK.finditer(PAGES[page]) if block[1] == language]


def commands(page):
    """Each with the lines that it is shown to print, or None."""
    for block in blocks(page, "console"):
        yield from ((found[1], found[2].splitlines()) for found in COMMAND.finditer(block[2]))
    for block in blocks(page, "sh"):
        lines = block[2].replace("\\\n", " ").splitlines(keepends=True)
        yield from ((found[1], None) for found in map(COMMAND.match, lines) if found)


def each(pages):
    return pytest.mark.parametrize("page", list(pages), ids=lambda page: page.name)


@each(page for page in PAGES if blocks(page, "python"))
def test_the_python_examples(page, tmp_path, monkeypatch):
    """They share their names, from the top of the page down. One with `>>>` is held to its output."""
    monkeypatch.chdir(tmp_path)
    text, names = PAGES[page], {}
    for example in blocks(page, "python"):
        line = text.count("\n", 0, example.start(2))
        if example[2].startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(example[2], names, page.name, str(page), line)
            report = []
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert not runner.run(session, out=report.append, clear_globs=False).failed, "".join(report)
            names = session.globs
        else:
            exec(compile("\n" * line + example[2], page, "exec"), names)


@each(page for page in PAGES if any(commands(page)))
def test_the_shell_examples(page, tmp_path, monkeypatch):
    enter_a_users_folder(tmp_path, monkeypatch)
    for line, shown in commands(page):
        words = words_of(line)
        if words[0] in ("serve", "bot") or re.search(r"://|\$|[ =][/~]", line):
            check_syntax(words)
        else:
            printed = output_of(words)
            assert printed == shown or (printed and shown is None), line


@each(page for page in PAGES if page.name not in FOR_CONTRIBUTORS)
def test_only_public_names_are_used(page):
    # A traceback names an error by its module.
    text = re.sub(r"^vabank\.errors\.", "", PAGES[page], flags=re.MULTILINE)
    used = set(re.findall(r"(?<![\w/.-])vabank\.((?:bots\.)?\w+)", text))
    for package, names in re.findall(r"from vabank\.?(\S*) import (.*)", text):
        used |= {f"{package}.{name}".lstrip(".") for name in names.split(", ")}
    assert used <= PUBLIC


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", PAGES[page]), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each(PAGES)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!\w+:)([^)"]+)', BLOCK.sub("", PAGES[page])):
        path, _, anchor = link.partition("#")
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\((docs/[\w-]+\.md)\) \|", PAGES[ROOT / "README.md"], re.MULTILINE)
    assert {ROOT / name for name in listed} == set(ROOT.glob("docs/*.md"))


def test_examples_of_each_kind_are_found():
    docs = ROOT / "docs"
    assert blocks(docs / "library.md", "python")
    assert [shown is None for _, shown in commands(docs / "bots.md")] == [True, True]
    assert all(shown for _, shown in commands(docs / "command-line.md"))


def message_shapes():
    """The schema of every object that travels over a socket."""
    for messages, mode in (Incoming, "validation"), (Outgoing, "serialization"):
        shapes = TypeAdapter(messages).json_schema(mode=mode)["$defs"].values()
        yield from (shape for shape in shapes if "properties" in shape)


def quoted(text):
    return set(re.findall(r"`([\w-]+)`", text))


def undescribed(shape, text):
    """A kind of message has a row that starts with its name. Any other object is described in one section."""
    fields = dict(shape["properties"])
    tags = {fields.pop(name)["const"] for name in ("kind", "type") if name in fields}
    choices = [one.get("enum", ()) for field in fields.values() for one in field.get("anyOf", [field])]
    missing = {one for choice in choices for one in choice if isinstance(one, str)} - quoted(text)
    if tags and tags != {"update"}:
        places = re.findall(rf"^\| `{min(tags)}` \|(.*)", text, re.MULTILINE)
    else:
        places = re.split(r"^#+ .*", text, flags=re.MULTILINE)
    return missing | min((fields.keys() - quoted(place) for place in places), key=len, default=tags)


def test_the_protocol_page_has_every_message_field_and_event_kind():
    missing = {}
    for shape in message_shapes():
        page = PROTOCOL.with_name(DESCRIBED_ELSEWHERE.get(shape["title"], PROTOCOL.name))
        if names := undescribed(shape, BLOCK.sub("", PAGES[page])):
            missing[f"{shape['title']}, in {page.name}"] = names
    assert not missing


@pytest.mark.parametrize(
    ("title", "cut", "missing"),
    [
        ("Reshuffled", "| `reshuffled` |", "reshuffled"),
        ("Raised", "`to`", "to"),
        ("WagerPrompt", "`complete_to`", "complete_to"),
        ("TableInfo", "`can_deal`", "can_deal"),
        ("Notice", "`rebuy-cut`", "rebuy-cut"),
    ],
)
def test_a_gap_in_the_protocol_page_is_noticed(title, cut, missing):
    shape = next(shape for shape in message_shapes() if shape["title"] == title)
    assert undescribed(shape, PAGES[PROTOCOL].replace(cut, "")) == {missing}


def test_the_example_messages_are_what_the_room_takes_and_sends():
    _, commands, update = (block[2] for block in blocks(PROTOCOL, "json"))
    for line in commands.splitlines():
        TypeAdapter(Incoming).validate_json(line)
    adapter = TypeAdapter(Update)
    assert json.loads(adapter.dump_json(adapter.validate_json(update))) == json.loads(update)


def test_a_bot_passes_over_kinds_that_it_does_not_know():
    update = json.loads(blocks(PROTOCOL, "json")[2][2])
    update["frames"][0]["events"].append({"kind": "from-a-later-release"})
    update["notices"].append({"id": 1, "what": "from-a-later-release"})
    read = read_message(json.dumps(update))
    assert ([event.kind for event in read.frames[0].events], read.notices) == (["raised"], [])


def test_the_example_client_plays_a_match(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    exec(blocks(PROTOCOL, "python")[0][2], names := {})
    with RoomProcess(tmp_path / "room.db") as room:
        stacks = names["play"](room.url, pace=0.01)
    assert (len(stacks), sum(stacks)) == (2, 4000)


@each(PAGES)
def test_the_files_that_are_named_exist(page):
    folders = ROOT, ROOT / "src" / "vabank"
    for path in re.findall(r"`((?:\w+/)+(?:[\w.]+\.\w+)?)`", BLOCK.sub("", PAGES[page])):
        assert path == "screenshots/" or any((folder / path).exists() for folder in folders), path
