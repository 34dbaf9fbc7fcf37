"""Names in any script: keeping them as they look, comparing them as they read, setting them off."""

import re
from unicodedata import category, normalize

MAX_NAME = 24  # letters, as a reader counts them
_MOST_CODE_POINTS = 64
_MOST_MARKS = 4  # on one letter. More than any script needs would reach into the line above.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"  # letters and signs that draw nothing
_JOINER, _SHAPERS = "\u200d", "\u200c\u200d\u180e"
_UNREAD = "[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f]"
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"


def tidy(name: str, most: int = MAX_NAME) -> str:
    """Drop stray spaces and what cannot be seen, and shorten what would fit nowhere."""
    name = " ".join(name.split())
    if name.isascii() and name.isprintable() and len(name) <= most:
        return name
    words = normalize("NFC", "".join(filter(_is_kept, name[: 10 * _MOST_CODE_POINTS]))).split()
    letters = _letters(" ".join(filter(None, map(_from_its_first_letter, words))))
    if len(letters) <= most and sum(map(len, letters)) <= _MOST_CODE_POINTS:
        return "".join(letters)
    del letters[most - 1 :]
    while sum(map(len, letters)) >= _MOST_CODE_POINTS:
        letters.pop()
    return "".join(letters) + "…"


def as_read(name: str) -> str:
    """Give what two names have in common if a reader would take them for the same."""
    if name.isascii():
        return name.lower()
    plain = re.sub(_UNREAD, "", name).replace("\u2019", "'")
    return normalize("NFKC", normalize("NFKC", plain).casefold())


def set_off(text: str) -> str:
    """Isolate each right-to-left name in a sentence, which would pull numbers and commas along."""
    if text.isascii() or max(text) < "\u0590":
        return text
    letter = f"[{_RIGHT_TO_LEFT}]"
    return re.sub(f"{letter}(?:[ '{_SHAPERS}-]*{letter})*", "\u2067\\g<0>\u2069", text)


def _is_kept(sign: str) -> bool:
    return _shapes(sign) or not (sign in _BLANKS or category(sign) in {"Cc", "Cf", "Cs"})


def _shapes(sign: str) -> bool:
    """Tell whether an invisible sign changes how its neighbours look, as in Persian or a flag."""
    return sign in _SHAPERS or "\U000e0020" <= sign <= "\U000e007f"


def _is_mark(sign: str) -> bool:
    return category(sign)[0] == "M"


def _from_its_first_letter(word: str) -> str:
    first = next((at for at, s in enumerate(word) if not (_is_mark(s) or _shapes(s))), len(word))
    return word[first:]


def _letters(text: str) -> list[str]:
    """Split text where it can be cut: not before an accent, nor inside an emoji or a flag."""
    letters: list[str] = []
    for sign in text:
        last = letters[-1] if letters else ""
        is_skin_tone = "\U0001f3fb" <= sign <= "\U0001f3ff"
        ends_a_flag = len(last) == 1 and all("\U0001f1e6" <= s <= "\U0001f1ff" for s in last + sign)
        if _is_mark(sign):
            letters[-1] += sign * (
                sum(map(_is_mark, last)) < _MOST_MARKS * (1 + last.count(_JOINER))
            )
        elif last and (_shapes(sign) or is_skin_tone or ends_a_flag or last.endswith(_JOINER)):
            letters[-1] += sign
        else:
            letters.append(sign)
    return letters
