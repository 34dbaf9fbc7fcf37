"""Compile the gettext catalogues, each `.mo` beside its `.po`."""

import io
import os
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALE = Path(__file__).resolve().parent.parent / "president" / "locale"


def compile_catalogues() -> list[Path]:
    """Bring every `.mo` file up to date, and return their paths."""
    targets = []
    for source in sorted(LOCALE.glob("*/LC_MESSAGES/*.po")):
        compiled = io.BytesIO()
        with source.open("rb") as file:
            catalogue = _less_the_usual_plural_rule(read_po(file, abort_invalid=True))
        # Babel would put in the time of day, and so make each build a new release.
        catalogue.creation_date = datetime.fromtimestamp(0, UTC)
        write_mo(compiled, catalogue)
        target = source.with_suffix(".mo")
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            # Renamed into place, since another build or a test may be reading it.
            partial = target.with_suffix(f".{os.getpid()}.partial")
            partial.write_bytes(compiled.getvalue())
            partial.replace(target)
        targets.append(target)
    return targets


def _less_the_usual_plural_rule(catalogue: Catalog) -> Catalog:
    """Leave out the rule that gettext assumes anyway, since parsing one slows the page's start."""
    if catalogue.plural_expr != "(n != 1)":
        return catalogue
    bare = Catalog()
    for message in catalogue:
        if message.id:  # the header has none
            bare[message.id] = message
    return bare


if __name__ == "__main__":
    compile_catalogues()
