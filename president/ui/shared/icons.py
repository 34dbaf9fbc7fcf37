"""Icons and QR codes, drawn as SVG."""

from functools import cache

from president.ui.shared.tree import Node, h

# Strokes on a 24 × 24 grid.
_ICONS = {
    "arrow": "M4 12h16M14 6l6 6-6 6",
    "back": "M15 5l-7 7 7 7",
    "book": "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
    "bot": "M6 8h12a2 2 0 012 2v7a2 2 0 01-2 2H6a2 2 0 01-2-2v-7a2 2 0 012-2z"
    "M12 8V4M9 13v1M15 13v1",
    "bulb": "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
    "calendar": "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    "cards": "M10 4h10v14H10zM10 7L4 9l4 12 7-3",
    "chart": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "check": "M5 13l4 4L19 7",
    "child": "M12 8a2.5 2.5 0 100-5 2.5 2.5 0 000 5zM5 8l4 4h6l4-4M9 12v9M15 12v9M9 17h6",
    "close": "M6 6l12 12M18 6L6 18",
    "crown": "M5 18L3 7l5.5 4L12 4l3.5 7L21 7l-2 11z",
    "download": "M12 4v11M7 11l5 5 5-5M5 20h14",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 15a3 3 0 100-6 3 3 0 000 6z",
    "fall": "M12 5v14M6 13l6 6 6-6",
    "flag": "M6 21V4h12l-3 4 3 4H6",
    "forward": "M9 5l7 7-7 7",
    "help": "M8.5 9a3.5 3.5 0 115.5 2.9c-1.2.8-2 1.5-2 3.1M12 19v.1",
    "home": "M4 11l8-7 8 7v9h-6v-6h-4v6H4z",
    "large": "M10 17a7 7 0 100-14 7 7 0 000 14zM15 15l6 6M7 10h6M10 7v6",
    "lay": "M7 11h10v11H7zM12 8V1.5M8 5l4-4 4 4",
    "learn": "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6",
    "list": "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
    "lock": "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
    "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "more": "M5 11.5v1M12 11.5v1M19 11.5v1",
    "pass": "M7 5h10v14H7zM3 21L21 3",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "people": "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7"
    "M19 15c2 1 3 3 3 5",
    "phone": "M8 2h8a2 2 0 012 2v16a2 2 0 01-2 2H8a2 2 0 01-2-2V4a2 2 0 012-2zM11 18h2",
    "play": "M7 4l13 8-13 8z",
    "plus": "M12 5v14M5 12h14",
    "rise": "M12 19V5M6 11l6-6 6 6",
    "scan": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z",
    "share": "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
    "sliders": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "smile": "M12 21a9 9 0 100-18 9 9 0 000 18zM8 14c2 3 6 3 8 0M9 9v1M15 9v1",
    "sort": "M7 4v16M3 16l4 4 4-4M17 20V4M13 8l4-4 4 4",
    "star": "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z",
    "swap": "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "undo": "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
    "upload": "M12 16V5M7 9l5-5 5 5M5 20h14",
    "voice": "M3 9h4l5-4v14l-5-4H3zM16 9c2 2 2 4 0 6M19 6c4 4 4 8 0 12",
}


@cache
def icon(name: str) -> Node:
    return h("svg.icon", h("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


_QUIET_ZONE = 4


def qr_code(rows: list[list[bool]], label: str) -> Node:
    dots = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    size = len(rows) + 2 * _QUIET_ZONE
    return h(
        "svg.qr",
        h("path", d="".join(dots)),
        viewBox=f"-{_QUIET_ZONE} -{_QUIET_ZONE} {size} {size}",
        role="img",
        aria_label=label,
    )
