import tomllib
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.history.helpers import RUN_OUT, phh
from vabank import Impossible, replay
from vabank.history import quick_toml
from vabank.history.replay import replay_text
from vabank.history.text import decode

CLEAN = phh(
    f"d dh p1 AsTh, d dh p2 KsQh, p2 cbr 100, p1 cc, {RUN_OUT}",
    ante_trimming_status="true",
    players=["Вера", "Глеб"],
)


def outcomes(text):
    return [(hand.name, hand.status) for hand in replay_text(text)]


@pytest.mark.parametrize(
    "saved",
    [
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251")
        ),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        CLEAN.replace("'", "’").encode(),
        CLEAN.replace("Th", " 10♥").encode(),
        CLEAN.replace(", ", ",\n  ").encode(),
        CLEAN.upper().encode(),
        CLEAN.lower().encode(),
        CLEAN.encode() + b"\x1a",
        f"```toml\n{CLEAN}```\n".encode(),
        CLEAN.encode() + b"[_notes]\nmood = 'grim'\n",
    ],
    ids=lambda saved: str(len(saved)),
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(saved):
    (hand,) = replay_text(decode(saved))
    assert (hand.status, hand.stacks, hand.record.players[0].title()) == ("finished", (200, 0), "Вера")


def test_a_broken_hand_does_not_stop_the_rest_and_its_line_is_the_files():
    text = f"[a]\n{CLEAN}[b]\nvariant = NT\n['c d']\n{CLEAN}"
    assert outcomes(text) == [("a", "finished"), ("b", "unreadable"), ("c d", "finished")]
    assert f"line {text.splitlines().index('variant = NT') + 1}," in list(replay_text(text))[1].error


def test_files_that_were_joined_may_repeat_a_name():
    assert outcomes(f"[1]\n{CLEAN}" * 2) == [("1", "finished")] * 2


def test_a_title_above_the_hands_is_no_hand():
    assert outcomes(f"title = 'Friday'\n[1]\n{CLEAN}") == [("1", "finished")]


@pytest.mark.parametrize(
    "text", ["", "# nothing\n", "Seat 1: somebody", "a = " + "[" * 5000, "a = 1e" + "9" * 30]
)
def test_what_holds_no_hand_is_unreadable(text):
    assert outcomes(text) == [("hand", "unreadable")]


def test_a_cut_utf_16_file_says_so():
    (hand,) = replay(CLEAN.encode("utf-16")[:-1])
    assert "damaged UTF-16" in hand.error


RUSSIAN, WESTERN = ("Вера", "Глеб", "Пётр"), ("José", "Müller", "François")
UNICODE = [f"utf-{form}" for form in ("8", "16-le", "16-be", "32-le", "32-be")]


def with_names(names):
    return phh("d dh p1 AsTh", stacks=[100] * len(names), players=list(names))


@pytest.mark.parametrize("names", [RUSSIAN, WESTERN, ("Ann", "Bob"), ("李雷", "😀", "Ωμέγα", "xX_Вася_Xx")])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_detected(names, mark, encoding):
    assert decode((mark + with_names(names)).encode(encoding)) == with_names(names)


@pytest.mark.parametrize(("names", "encoding"), [(RUSSIAN, "cp1251"), (WESTERN, "cp1252")])
def test_a_code_page_is_detected_whatever_a_comment_says(names, encoding):
    (hand,) = replay(f"# encoding: utf-16\n{with_names(names)}".encode(encoding))
    assert hand.players == names


def test_bytes_that_no_windows_code_page_has_spoil_only_their_name():
    (hand,) = replay(with_names(("a@", "Bob")).encode().replace(b"@", b"\x81\x98"))
    assert (hand.status, hand.players[1]) == ("unfinished", "Bob")


@pytest.mark.parametrize(("name", "encoding"), [("Ян", "Windows-1251"), ("ßí", "cp1252"), ("Ян", "koi8-r")])
def test_a_given_encoding_settles_it(name, encoding):
    (hand,) = replay(with_names((name, "Bob")).encode(encoding), encoding=encoding)
    assert hand.players == (name, "Bob")


def test_text_is_never_decoded_again():
    names = ("\u200d".join("👨👩👧👦") * 3, "Bob")
    (hand,) = replay(phh("", players=f"['{names[0]}', 'Bob']"), encoding="cp1251")
    assert hand.players == names


def test_a_wrong_encoding_is_named():
    (hand,) = replay(b"# \xc2e", encoding="utf-8")
    assert hand.error == "the file is not in utf-8: the byte 0xc2 does not fit"
    for name in "", "russian", "hex", "punycode", "unicode_escape", "a\0", 1251:
        with pytest.raises(Impossible, match="is not known: give one such as"):
            replay(CLEAN.encode(), encoding=name)


SCRAPS = [
    "'a'",
    '"b"',
    "'",
    '"',
    "'''",
    "1",
    "-0",
    "01",
    "1.50",
    "1e3",
    "true",
    "inf",
    "07:32:00",
    "[",
    "]",
    ", ",
]
SCRAPS += [" ", "\t", "#", "é", "\x01", "null", "{}", "\\n", "\\/", "\n"]
LINES = st.one_of(
    st.sampled_from(["", "[a]", "[1]", "[a.b]", "[[a]]", "# note", " a = 1", "a.b = 1", "é = 1", "a=1"]),
    st.builds(
        "{} = {}".format, st.sampled_from("abc"), st.lists(st.sampled_from(SCRAPS), max_size=5).map("".join)
    ),
    st.builds(
        "{} = [{}]".format,
        st.sampled_from("de"),
        st.lists(st.sampled_from(SCRAPS), max_size=3).map(", ".join),
    ),
)


@settings(max_examples=600, derandomize=True, database=None, deadline=None)
@given(st.lists(LINES, max_size=3).map("\n".join))
def test_the_quick_reader_agrees_with_tomllib(text):
    def read(loads, **options):
        try:
            return repr(loads(text, **options))
        except tomllib.TOMLDecodeError as error:
            return str(error)

    assert read(quick_toml.loads) == read(tomllib.loads, parse_float=Decimal)
