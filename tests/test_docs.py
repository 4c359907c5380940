"""The Python examples of the README and the docs run, and print what they say."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    if EXAMPLE.search(page.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_of_a_page(page, tmp_path, monkeypatch):
    """They share their names, from the top of the page down. One with `>>>` is held to its output."""
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(encoding="utf-8"), {}
    for example in EXAMPLE.finditer(text):
        line = text.count("\n", 0, example.start(1))
        if example[1].startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(example[1], names, page.name, str(page), line)
            report = []
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert not runner.run(session, out=report.append, clear_globs=False).failed, "".join(report)
            names = session.globs
        else:
            exec(compile("\n" * line + example[1], page, "exec"), names)


def test_there_are_examples():
    assert ROOT / "docs" / "library.md" in PAGES
