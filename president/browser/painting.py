"""The picture of a podium, painted at once: the share sheet must open while the tap lasts."""

from binascii import a2b_base64
from math import ceil, radians, tau
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from president.browser.dom import Element
from president.protocol.text import set_off
from president.ui.shared.ports import Picture, Step

_SIDE = 1080
_FLOOR = 790
_STEPS = ((540, 250, "#f0c458"), (260, 180, "#d5dade"), (820, 130, "#d9a06b"))  # x, height, metal
_WIDTH, _FACE, _RAY = 270, 200, 290
_IN_A_ROW, _APART, _ROW, _SMALL_FACE = 6, 160, 200, 96  # of those below the podium
_LETTERS, _LINE = 52, 54  # the most in a line of the story, and its height
_CREAM, _INK = "#fbf6ea", "#1d2421"

Brush = Any  # a canvas's 2D context


def paint(picture: Picture) -> object:
    """Give a PNG's bytes. The faces are taken from the standings on the page."""
    below = picture.steps[len(_STEPS) :]
    rows = ceil(len(below) / _IN_A_ROW)
    story = [line for sentence in picture.story for line in _lines(sentence)]
    extra = rows * _ROW + max(len(story) - 2, 0) * _LINE
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = _SIDE, _SIDE + extra
    brush = canvas.getContext("2d")
    felt = brush.createRadialGradient(540, 420, 60, 540, 540, 800 + extra)
    felt.addColorStop(0, "#238062")
    felt.addColorStop(1, "#0c3a2c")
    _block(brush, "#96602f", (0, 0, _SIDE, _SIDE + extra), 0)
    _block(brush, felt, (24, 24, _SIDE - 48, _SIDE + extra - 48), 70)
    brush.textAlign = "center"
    _paint_rays(brush)
    _write(brush, picture.headline, (540, 150), "650 76px Fraunces", _CREAM)
    shown = document.querySelectorAll(".standings > li")
    for place, (step, element) in enumerate(zip(picture.steps, shown, strict=False)):
        if place < len(_STEPS):
            _paint_step(brush, place, step, element)
        else:
            _paint_below(brush, _spot_below(place - len(_STEPS), len(below), rows), step, element)
    for number, line in enumerate(story):
        y = _FLOOR + rows * _ROW + 80 + _LINE * number
        _write(brush, line, (540, y), "500 40px Figtree", _CREAM)
    _write(brush, picture.footer, (540, 1015 + extra), "600 32px Fraunces", "#f7d880")
    return to_js(a2b_base64(canvas.toDataURL().partition(",")[2]))


def _lines(sentence: str) -> list[str]:
    """Break a long sentence in two, near its middle."""
    if len(sentence) <= _LETTERS:
        return [sentence]
    at = sentence.rfind(" ", 0, len(sentence) // 2 + 4) + 1
    return [sentence[:at].rstrip(), sentence[at:]]


def _paint_rays(brush: Brush) -> None:
    """Let them rise behind the winner."""
    x, height, _metal = _STEPS[0]
    y = _FLOOR - height - _FACE // 2
    brush.fillStyle = glow = brush.createRadialGradient(x, y, _FACE / 2, x, y, _RAY)
    glow.addColorStop(0, "#f7d880d0")
    glow.addColorStop(1, "#f7d88000")
    brush.beginPath()
    for degrees in range(175, 365, 30):
        brush.moveTo(x, y)
        brush.arc(x, y, _RAY, radians(degrees), radians(degrees + 10))
    brush.fill()


def _paint_step(brush: Brush, place: int, step: Step, element: Element) -> None:
    x, height, metal = _STEPS[place]
    top = _FLOOR - height
    _block(brush, metal, (x - _WIDTH / 2, top, _WIDTH, height), 12)
    _block(brush, "#ffffff70", (x - _WIDTH / 2, top, _WIDTH, 14), 12)
    _block(brush, "#00000024", (x - _WIDTH / 2, _FLOOR - 14, _WIDTH, 14), 12)
    _write(brush, step.name, (x, top + 58), "700 46px Figtree", _INK, _WIDTH - 24)
    _write(brush, step.points, (x, top + 104), "500 34px Figtree", _INK, _WIDTH - 24)
    _paint_face(brush, (x, top - _FACE // 2 - 14), _FACE, element)


def _spot_below(number: int, count: int, rows: int) -> tuple[int, int]:
    """Share `count` faces evenly between centred rows, and give the middle of one of them."""
    longest = ceil(count / rows)
    row, column = divmod(number, longest)
    beside = min(longest, count - row * longest) - 1
    return 540 + (2 * column - beside) * _APART // 2, _FLOOR + 80 + row * _ROW


def _paint_below(brush: Brush, spot: tuple[int, int], step: Step, element: Element) -> None:
    x, y = spot
    _paint_face(brush, spot, _SMALL_FACE, element)
    _write(brush, step.name, (x, y + 84), "700 30px Figtree", _CREAM, _APART - 12)
    _write(brush, step.points, (x, y + 116), "500 26px Figtree", _CREAM, _APART - 12)


def _paint_face(brush: Brush, spot: tuple[int, int], across: int, element: Element) -> None:
    x, middle = spot
    brush.fillStyle = window.getComputedStyle(element.querySelector(".avatar")).backgroundColor
    brush.strokeStyle, brush.lineWidth = _CREAM, across / 25
    brush.beginPath()
    brush.arc(x, middle, across / 2, 0, tau)
    brush.fill()
    brush.stroke()
    sizes = (across * 0.96, middle), (across * 0.66, middle - across * 0.68)  # face, and any hat
    for image, (size, y) in zip(element.querySelectorAll("img"), sizes, strict=False):
        if image.naturalWidth:  # one that never arrived would raise
            brush.drawImage(image, x - size / 2, y - size / 2, size, size)


def _block(brush: Brush, fill: object, box: tuple[float, ...], radius: int) -> None:
    brush.fillStyle = fill
    brush.beginPath()
    brush.roundRect(*box, radius)
    brush.fill()


def _write(
    brush: Brush, text: str, spot: tuple[int, int], font: str, ink: str, room: int = _SIDE - 140
) -> None:
    brush.font, brush.fillStyle = f"{font}, sans-serif", ink
    # The canvas squeezes a long line, which is readable only so far.
    while brush.measureText(text).width > room * 1.4:
        text = text[:-2] + "…"
    brush.fillText(set_off(text), *spot, room)
