"""The picture that the loader shows at the next visit, while Python is still on its way."""

import json
from collections.abc import MutableMapping
from contextlib import suppress

from pyscript import window

from president.browser.dom import Guarded, Timer
from president.store.storage import PREFIX
from president.ui import page
from president.ui.shared.app import App

_KEY = f"{PREFIX}first-screen"
_DELAY = 0.5  # seconds; the picture is not worth a slower tap


class FirstScreen:
    """`static/js/early.js` reads it, and uses it only with the settings that it was drawn from."""

    def __init__(self, app: App, disk: MutableMapping[str, str], guarded: Guarded) -> None:
        self._app, self._state = app, app.state
        self._disk = disk
        self._timer = Timer(guarded(self.store))
        self._noted: object = None

    def note(self, tree: str) -> None:
        """Store the picture once the page is at rest. A raised card is not worth a new one."""
        state, session = self._state, self._state.session
        shown = (session.scene, state.viewport, id(self._app.dialog)) if session else tree
        if self._app.phase == "waiting":
            self._timer.cancel()
        elif shown != self._noted:
            self._noted = shown
            self._timer.set(_DELAY)

    def store(self) -> None:
        state = self._state
        with suppress(OSError):  # it is only a picture
            if state.data.saving_fails or state.data.nearly_full:
                self._disk.pop(_KEY, None)  # a match needs the room more
            elif picture := page.first_picture(self._app):
                size = list(state.viewport[:2]) if state.session else None
                self._disk[_KEY] = "\n".join(
                    (window.shell.stamp(), *map(json.dumps, (picture, size)))
                )
