"""Reading the records for the screen."""

from president.locale import ngettext
from president.store.careers import careers
from president.store.logs import Log
from president.store.records import Records
from president.ui.state import State


def count_careers(state: State) -> None:
    state.careers = careers(read_logs(state), state.settings.people)


def read_logs(state: State, id_start: str = "") -> list[Log]:
    """Read every log, or those whose id starts so, and say if any could not be read."""
    found = Records(state.storage, state.settings.people).read(id_start)
    if count := len(found.damaged):
        text = ngettext(
            "One page of records is damaged. It is not counted, but a backup keeps it.",
            "{count} pages of records are damaged. They are not counted, but a backup keeps them.",
            count,
        )
        state.tell(text.format(count=count))
    if count := len(found.too_new):
        text = ngettext(
            "One page of records is from a newer release. It is kept, but not counted.",
            "{count} pages of records are from a newer release. They are kept, but not counted.",
            count,
        )
        state.tell(text.format(count=count))
    return found.logs
