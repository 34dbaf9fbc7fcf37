"""A person's help, as it is set at their seat: the same fields in every dialog for a seat."""

from president.engine.rules import HEAD_STARTS
from president.locale import N_, _, language, ngettext
from president.protocol.help import Help
from president.ui.shared.controls import select, setting, switch, toggle_tile
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import Child, h

_AIDS = {
    "hint": N_("Hints"),
    "undo": N_("Undo"),
    "log": N_("Cards played"),
    "unseen": N_("Unseen cards"),
}


def help_fields(state: State, chosen: Help) -> Child:
    """Draw the fields `help.…`, whose changes `with_field` takes."""
    speaks = state.has_voice_on(chosen)
    counts = {str(cards): head_start_name(cards) for cards in HEAD_STARTS}
    note = _("After each deal, that many of your lowest cards are put aside.")
    if state.session and not state.session.status.shows_results:
        note += " " + _("A change holds from the next hand.")
    aids = (switch(f"help.{aid}", _(name), on=aid in chosen.aids) for aid, name in _AIDS.items())
    return h(
        "section.help",
        h(
            "div.tiles",
            toggle_tile("help.child", "child", _("Child"), on=chosen.is_a_childs),
            toggle_tile("help.voice", "voice", _("Speech"), on=speaks),
            toggle_tile("help.large", "large", _("Large"), on=chosen.large),
        ),
        speaks and h("p.form-note", no_voice(state), role="status"),
        setting(
            _("Head start"),
            select("help.head_start", counts, str(chosen.head_start), _("Head start")),
            note,
        ),
        h("details", h("summary", _("Hints and other aids")), aids),
        key="help",
    )


def with_field(chosen: Help, name: str, text: str) -> Help:
    """Apply a change to one of `help_fields`."""
    on = text == "true"
    match name.removeprefix("help."):
        case "child":
            return chosen.for_a_child(on=on)
        case "voice":
            return chosen._replace(voice=on)
        case "large":
            return chosen._replace(large=on)
        case "head_start":
            return chosen._replace(head_start=int(text))
        case aid:
            return chosen._replace(aids=chosen.aids | {aid} if on else chosen.aids - {aid})


def head_start_name(cards: int) -> str:
    if not cards:
        return _("None")
    return ngettext("{count} card fewer", "{count} cards fewer", cards).format(count=cards)


def help_signs(chosen: Help) -> Child:
    """Mark a seat with the help that it has."""
    spoken = _("Head start") + ": " + head_start_name(chosen.head_start)
    signs = [
        chosen.head_start > 0 and h("b", f"−{chosen.head_start}", role="img", aria_label=spoken),
        chosen.voice and h("span", icon("voice"), role="img", aria_label=_("Speech")),
        chosen.large and h("span", icon("large"), role="img", aria_label=_("Large")),
    ]
    return any(signs) and h("span.help-signs", signs)


def no_voice(state: State) -> str:
    """Say how to get a voice, if the device is known to have none for this language."""
    if state.voices is None or language() in state.voices:
        return ""
    if state.installation.is_ios:
        how = _("Get one under Settings → Accessibility → Spoken Content → Voices.")
    else:
        how = _("Get one under text-to-speech in the device’s settings.")
    return _("This device has no English voice of its own, so the game cannot speak.") + " " + how
