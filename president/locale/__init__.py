"""The game's words. English is written in the source, and gettext catalogues translate it."""

import gettext
import pkgutil
from contextlib import suppress
from io import BytesIO

LANGUAGES = {
    "nb": "Norsk",
    "en": "English",
}
_SPOKEN_AS = {"no": "nb", "nn": "nb"} | {code: code for code in LANGUAGES}

_language = "en"
_catalogues: dict[str, gettext.NullTranslations] = {}


def language_of(tag: str) -> str | None:
    """Find our language for a tag such as `nn-NO`, if we have one."""
    return _SPOKEN_AS.get(tag.lower().partition("-")[0])


def language() -> str:
    return _language


def use(code: str) -> None:
    """Speak one of `LANGUAGES` from now on."""
    global _language  # noqa: PLW0603 - a page speaks one language at a time
    _language = code


def _(message: str) -> str:
    return _catalogue(_language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language).pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 - the name that gettext tools look for
    """Mark a message for the catalogues, to be translated when it is shown."""
    return message


def install(code: str, compiled: bytes) -> None:
    """Take in a language's catalogue."""
    _catalogues[code] = gettext.GNUTranslations(BytesIO(compiled))


def is_installed(code: str) -> bool:
    """Tell whether a language can be used. The page's package has English alone."""
    if code not in _catalogues:
        with suppress(OSError):
            install(code, pkgutil.get_data(__name__, f"{code}/LC_MESSAGES/president.mo") or b"")
    return code in _catalogues


def _catalogue(code: str) -> gettext.NullTranslations:
    if not is_installed(code):
        raise LookupError(f"the catalogue for {code} is not compiled: run scripts/catalogues.py")
    return _catalogues[code]
