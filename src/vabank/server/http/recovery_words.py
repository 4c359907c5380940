"""Five words that make any browser a person again. They are drawn from the lists of BIP 39.

The two languages' lists are read by position, and the first four letters of a word are enough.
"""

import hashlib
import re
import secrets
import unicodedata
from functools import cache

from mnemonic import Mnemonic

from vabank.errors import Malformed
from vabank.server.http.spreadsheets import Language

_WORDS, _LETTERS = 5, 4
"""55 bits, which a slow hash keeps out of reach of one who has a copy of the database."""
_LISTS: dict[Language, str] = {"en": "english", "ru": "russian"}


def new_words(language: Language) -> str:
    return " ".join(secrets.choice(_word_list(language)) for _ in range(_WORDS))


def looks_like_words(text: str) -> bool:
    """A device link's code has no space or comma, and few hyphens."""
    return len(re.split(r"[\s,.;]+", text.strip())) > 1 or (
        text.count("-") == _WORDS - 1 and text[1:].islower()
    )


def hash_of(text: str) -> str:
    """Case, numbering and what stands between the words do not matter."""
    words = re.findall(r"[^\W\d_]+", _plain(text))
    for word in words:
        if word[:_LETTERS] not in _positions():
            raise Malformed(f"{word[:20]} is not one of the recovery words", "unknown-word", word=word[:20])
    if len(words) != _WORDS:
        raise Malformed(
            f"there are {_WORDS} recovery words, and not {len(words)}", "word-count", count=_WORDS
        )
    numbers = " ".join(str(_positions()[word[:_LETTERS]]) for word in words)
    # The hash is what a person is looked up by, so it can have no salt of its own.
    return hashlib.scrypt(numbers.encode(), salt=b"vabank recovery", n=2**14, r=8, p=1, dklen=32).hex()


@cache
def _word_list(language: Language) -> list[str]:
    return [unicodedata.normalize("NFC", word) for word in Mnemonic(_LISTS[language]).wordlist]


@cache
def _positions() -> dict[str, int]:
    return {
        _plain(word)[:_LETTERS]: at for language in _LISTS for at, word in enumerate(_word_list(language))
    }


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().replace("ё", "е")
