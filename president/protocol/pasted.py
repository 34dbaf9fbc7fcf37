"""Links and codes as they arrive, after chat apps and mail have wrapped, escaped and broken them.

A code has a checksum, so this offers every place where one may begin, and the code's own reader
says whether it does. Whatever follows a code is left on it.
"""

import re
from collections.abc import Iterator
from itertools import islice
from string import punctuation
from urllib.parse import unquote

MOST_PASTED = 20_000  # characters that are looked at; the longest code has 8,008
_MOST_STARTS = 200
_MARKER = re.compile(r"#\s*([jc])\s*=|#(?=[\w-]{40})", re.IGNORECASE)
_WORD = re.compile(r"[A-Za-z0-9_-]+")
_ENTITY = re.compile(r"&(?:amp;|#([0-9]{2,4});|#x([0-9a-f]{2,4});)", re.IGNORECASE)
_DASHES = str.maketrans(
    {"\N{EM DASH}": "--"} | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
)
_AROUND_A_VALUE = punctuation.replace("-", "") + "«»“”\u2018\u2019…。"


def kind_of_code(text: str) -> str | None:
    """Give "j" if a link has an invitation, and "c" if it has what may be a challenge."""
    marker = _MARKER.search(_unescaped(text))
    return marker and (marker[1] or "c").lower()


def codes_in(text: str, longest: int) -> Iterator[str]:
    """Give the Base64 letters from each place where a code may begin, the likeliest first."""
    text = _unescaped(text)
    marker = _MARKER.search(text)
    parts = (text[marker.end() :], text) if marker else (text,)
    return (letters[:longest] for part in parts for letters in islice(_tails(part), _MOST_STARTS))


def keys_in(link: str) -> list[tuple[str, str]]:
    """List a link's keys with their values, in lower case."""
    text = re.sub(r"[\s+\\]|(?<==)3D(?=\w)", "", _unescaped(link)).lower()
    pairs = (part.partition("=") for part in re.split("[?&#]", text))
    return [(key, value.strip(_AROUND_A_VALUE)) for key, _equals, value in pairs if key]


def _tails(text: str) -> Iterator[str]:
    words = _WORD.findall(text)
    letters, start = "".join(words), 0
    for word in words:
        yield letters[start:]
        # Mail writes "=" as "=3D", and a chat app puts italics between underscores.
        if extra := re.match("3D|_", word):
            yield letters[start + extra.end() :]
        start += len(word)


def _unescaped(text: str) -> str:
    def character(entity: re.Match[str]) -> str:
        return chr(int(entity[1] or "38") if not entity[2] else int(entity[2], 16))

    text = text[:MOST_PASTED]
    for _layer in range(3):  # one program's escapes may have been escaped by the next
        text = unquote(_ENTITY.sub(character, text))
    return "".join(c for c in text.translate(_DASHES) if c.isprintable() or c.isspace())
