"""The picture that the loader shows at the next visit, while Python is still on its way."""

import json
from collections.abc import MutableMapping
from contextlib import suppress

from pyscript import window

from president.browser.dom import Guarded, Timer
from president.store.storage import V2
from president.ui import page
from president.ui.state import State

_KEY = f"{V2}first-screen"
_DELAY = 0.5  # seconds; the picture is not worth a slower tap


class FirstScreen:
    """`static/js/early.js` reads it, and uses it only with the settings that it was drawn from."""

    def __init__(self, state: State, disk: MutableMapping[str, str], guarded: Guarded) -> None:
        self._state = state
        self._disk = disk
        self._timer = Timer(guarded(self.store))
        self._noted: object = None

    def note(self, tree: str) -> None:
        """Store the picture once the page is at rest. A raised card is not worth a new one."""
        state, sitting = self._state, self._state.sitting
        shown = (sitting.scene, state.viewport, state.dialog) if sitting else tree
        if state.phase == "waiting":
            self._timer.cancel()
        elif shown != self._noted:
            self._noted = shown
            self._timer.set(_DELAY)

    def store(self) -> None:
        state = self._state
        with suppress(OSError):  # it is only a picture
            if state.storage.failing:
                self._disk.pop(_KEY, None)  # a match needs the room more
            elif picture := page.first_picture(state):
                size = list(state.viewport[:2]) if state.sitting else None
                self._disk[_KEY] = "\n".join(
                    (window.shell.stamp(), *map(json.dumps, (picture, size)))
                )
