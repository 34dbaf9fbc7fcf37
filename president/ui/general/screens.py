"""The screens for when there is nothing to play, and the question before a loss."""

from president.locale import _
from president.ui.parts.controls import button, dialog
from president.ui.parts.icons import icon
from president.ui.parts.tree import Child, Node, h
from president.ui.state import State


def splash(_state: State) -> Node:
    """Draw what stands there before Python is ready, when nothing truer is known."""
    return h("main.lone", h("h1.name", icon("crown"), "President"))


def elsewhere(_state: State) -> Node:
    text = h("p", _("It can only be played in one place at a time. Nothing is lost."))
    return _trouble(_("This match is open in another tab"), text, None, _("Play here"))


def mishap(state: State) -> Node:
    if state.storage.failing:
        comfort = _("It was not your fault.")
    else:
        comfort = _("It was not your fault, and your match is saved.")
    body = [h("p", comfort), h("pre", state.report, lang="en", tabindex=0)]
    copy = button("copy-report", _("Copy a report"))
    return _trouble(_("Something went wrong"), body, copy, _("Carry on"))


def question(state: State) -> Node:
    if state.question is None:
        raise LookupError("there is no question")
    return dialog(
        _("Are you sure?"),
        [h("p", line) for line in state.question.text.splitlines()],
        footer=[
            button("close", _("Cancel"), value="cancel"),
            button("confirm", state.question.answer, look="danger"),
        ],
    )


def _trouble(heading: str, body: Child, extra: Child, go_on: str) -> Node:
    main = button("continue", go_on, look="primary", data_focus=True)
    actions = h("div.actions", button("new-match", _("Start screen")), extra, main)
    return h("main.lone", h("div.panel", h("h1", heading), body, actions))
