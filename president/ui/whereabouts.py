"""Where one tab is, kept so that a reload loses nothing that was half done."""

import json
from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any

from president.ui.state import Entering, State

_KEY = "place"


class Whereabouts:
    """It is kept in the tab's own storage, which lasts only as long as the tab."""

    def __init__(self, session: MutableMapping[str, str]) -> None:
        self._session = session
        self._text = session.get(_KEY, "{}")

    def recall(self, state: State) -> dict[str, Any]:
        """Put back what was typed or chosen, and give the rest: the screen, match and review."""
        with suppress(ValueError, TypeError, KeyError):
            noted: dict[str, Any] = json.loads(self._text)
            state.drafts = dict(noted["drafts"])
            state.entering = Entering(tuple(noted["entering"]), noted["correcting"])
            if state.setup.seed is None:
                state.setup.seed = noted["seed"]
            return noted
        return {}

    def keep(self, state: State) -> None:
        review, trying = state.review, bool(state.retry)
        noted = {
            "screen": state.screen,
            "slot": state.slot,
            "review": review and review.bookmark(trying=trying),
            "puzzling": state.puzzling,
            "entering": state.entering.places,
            "correcting": state.entering.correcting,
            "chair": "chair" in state.dialogs and [state.chair, state.chair_is_new],
            "editing": state.dialog == "person" and state.editing,
            "seed": state.setup.seed,
            "drafts": state.drafts,
            "guests": state.has_guests,
        }
        if (text := json.dumps(noted)) != self._text:
            self._text = text
            with suppress(OSError):
                self._session[_KEY] = text
