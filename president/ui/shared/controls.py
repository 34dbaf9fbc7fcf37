"""Buttons and form fields. A button names a command; a field names what it sets."""

from collections.abc import Iterable, Mapping
from typing import Any

from president.locale import _
from president.ui.shared.icons import icon
from president.ui.shared.tree import Child, Node, h


def button(
    action: str, *label: Child, look: str = "plain", value: object = None, **attributes: object
) -> Node:
    return h(
        f"button.{look}",
        *label,
        key=f"{action} {value}",
        css=None,
        type="button",
        data_action=action,
        data_value=None if value is None else str(value),
        **attributes,
    )


def icon_button(action: str, name: str, label: str, value: object = None, **more: object) -> Node:
    named = {"aria_label": label, "title": label}
    return button(action, icon(name), look="round", value=value, **named | more)


def pager(action: str, title: Node, back: tuple[str, object], forward: tuple[str, object]) -> Node:
    """Make a title between two arrows. Each has a label and a value, which at the end is empty."""
    # An arrow keeps its key and stays enabled, so that the focus stays on it from page to page.
    arrows = [
        icon_button(action, way, label, value, data_guard="again", data_end=value == "")
        | {"key": way}
        for way, (label, value) in {"back": back, "forward": forward}.items()
    ]
    return h("div.pager", arrows[0], title, arrows[1])


def tile(action: str, name: str, label: str, value: object = None) -> Node:
    """Make a button with an icon and a label, for a row of ways to go."""
    return button(action, icon(name), h("span", label), look="tile", value=value)


def title_bar(title: str, *more: Child, back: str = "new-match") -> Node:
    """Make the top of a side screen. `back` is the action that leaves it."""
    return h("header.bar", icon_button(back, "back", _("Back")), h("h1", title), more)


def file_tile(label: str) -> Node:
    picker = h("input.visually-hidden", type="file", name="file")
    return h("label.tile", picker, icon("upload"), h("span", label))


def field(label: str, control: Node) -> Node:
    return h("label.field", h("span", label), control, key=control.get("key"))


def text_input(name: str, value: str, placeholder: str = "", **attributes: object) -> Node:
    common = {
        "type": "text",
        "autocomplete": "off",
        "spellcheck": "false",
        "maxlength": 200,
        "dir": "auto",
    }
    return h(
        "input",
        key=name,
        css=None,
        name=name,
        value=value,
        placeholder=placeholder,
        **common | attributes,
    )


def draft_input(name: str, text: str, placeholder: str, submits: str) -> Node:
    """Make a field for a screen's attribute `name`. Enter gives the command `submits`."""
    return text_input(f"draft.{name}", text, placeholder, data_enter=submits, enterkeyhint="done")


def with_button(label: str, entry: Node, action: str, verb: str, *, typed: str) -> Node:
    """Set a text field beside the button that uses it, which waits for something to be typed."""
    use = button(action, verb, disabled=not typed.strip())
    return h("div.with-button", field(label, entry), use)


def select(name: str, options: Mapping[str, str], chosen: str, label: str | None = None) -> Node:
    choices = (
        h("option", text, key=value, value=value, selected=value == chosen)
        for value, text in options.items()
    )
    return h("select", choices, key=name, name=name, aria_label=label)


def segments(name: str, label: str, options: Mapping[str, Child], chosen: str) -> Node:
    """Make a row of radio buttons."""
    choices = (
        h(
            "label",
            h("input", type="radio", name=name, value=value, checked=value == chosen),
            h("span", text),
        )
        for value, text in options.items()
    )
    return h("div.segments", choices, key=name, role="radiogroup", aria_label=label)


def switch(name: str, label: str, *, on: bool, note: str | None = None) -> Node:
    control = h("input.switch", type="checkbox", role="switch", name=name, checked=on)
    return h("label.setting", _caption(label, note), control, key=name)


def toggle_tile(name: str, sign: str, label: str, *, on: bool) -> Node:
    """Make a switch that looks like a `tile`."""
    control = h("input", type="checkbox", role="switch", name=name, checked=on)
    return h("label.tile.toggle", control, icon(sign), h("span", label), key=name)


def go_on_button(action: str, label: str, *more: Child, **attributes: Any) -> Node:  # noqa: ANN401
    """Make the main button of a screen that waits to be left. Its arrow says so without words."""
    parts = h("span", label), icon("arrow"), more
    return button(action, parts, look="primary", data_focus=True, **attributes)


def pointer() -> Node:
    """Draw a hand that points at what it is put in, for someone who cannot read what to tap."""
    return h("img.pointer", src="art/pointer.svg", alt="", draggable="false", key="pointer")


def setting(label: str, control: Node, note: str | None = None) -> Node:
    return h("div.setting", _caption(label, note), control, key=control.get("key"))


def done_button() -> Node:
    return button("close", _("Done"), look="primary", value="done")


def dialog(title: str, *body: Child, footer: Iterable[Node] = (), key: str = "") -> Node:
    """Frame a dialog. It opens anew when its title changes, unless it has a `key`."""
    buttons = list(footer)
    box = h(
        "section.dialog",
        h("header", h("h2", title, id="dialog-title"), icon_button("close", "close", _("Close"))),
        h("div.dialog-body", body, tabindex=0, role="group", aria_label=title, data_focus=True),
        h("footer", buttons) if buttons else None,
        role="dialog",
        aria_modal=True,
        aria_labelledby="dialog-title",
    )
    return h("div.backdrop", box, key=key or title)


def under_its_title(framed: Node, more: Node) -> Node:
    """Add something to a `dialog`, where it covers nothing."""
    framed["children"][0]["children"].insert(1, more)
    return framed


def _caption(label: str, note: str | None) -> Node:
    return h("span.caption", h("b", label), h("small", note) if note else None)
