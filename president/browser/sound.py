"""The sounds of cards on a table, made on the spot from noise: there is nothing to download."""

import os
from contextlib import suppress
from typing import Any, NamedTuple

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy, to_js


class Rustle(NamedTuple):
    """A burst of noise, heard round one pitch. The narrower the band, the more it rings."""

    start: float
    length: float
    pitch: float
    volume: float
    narrowness: float = 0.7
    swell: float = 0.002  # seconds until it is loudest


def _slap(start: float) -> list[Rustle]:
    """Give the snap of a card's edge, and the thud of the table under it."""
    return [Rustle(start, 0.05, 2600, 0.5), Rustle(start + 0.008, 0.1, 190, 2.2, 1.4)]


def _knock(start: float, pitch: float, volume: float) -> Rustle:
    return Rustle(start, 0.11, pitch, volume, 9)


def _flicks(count: int, start: float, gap: float) -> list[Rustle]:
    return [Rustle(start + gap * n, 0.045, 2300 + n * 530 % 1400, 0.3, 1.2) for n in range(count)]


_SILENCE = Rustle(0, 0.01, 100, 0.001)
_SOUNDS = {
    "card": [Rustle(0, 0.2, 3800, 0.06, swell=0.14), *_slap(0.2)],  # through the air, and down
    "pass": [_knock(0, 210, 2.5)],  # a knuckle
    "slide": [Rustle(0, 0.4, 2900, 0.14, swell=0.15)],
    "deal": _flicks(9, 0.25, 0.085),
    "sweep": [Rustle(0, 0.36, 1500, 0.22, swell=0.12), Rustle(0.34, 0.06, 900, 0.3)],
    "turn": [_knock(0, 620, 4), _knock(0.13, 830, 4)],  # two taps on the wooden rim
    "revolution": [*_flicks(8, 0, 0.035), Rustle(0.55, 0.4, 90, 5, 1.4), *_slap(0.55)],
    "win": [  # a few people clapping
        Rustle(0.075 * n + n * n % 5 * 0.012, 0.07, 1000 + n * 370 % 900, 0.8 - n * 0.04, 2)
        for n in range(14)
    ],
}
_NOISE_SAMPLES = 24_000
_LOUDEST = 128  # of a sample, which is a random byte
_MOST_AT_ONCE = 30


class Speaker:
    """Silent until `wake` has been called inside a tap, which is when Safari allows sound."""

    def __init__(self) -> None:
        self._audio: Any = None
        self._noise: Any = None
        self._sounding = 0
        self._is_awake = False
        self._may_rest = True  # until a rest has once needed a tap to end it
        self._ended = create_proxy(self._rest)

    def prepare(self) -> None:
        """Set sound up, which needs no tap, and would be the slowest part of the first."""
        if self._audio is None and hasattr(window, "AudioContext"):
            with suppress(JsException):
                self._audio = window.AudioContext.new()
                self._noise = self._audio.createBuffer(1, _NOISE_SAMPLES, self._audio.sampleRate)
                samples = memoryview(os.urandom(_NOISE_SAMPLES)).cast("b")
                self._noise.getChannelData(0).set(to_js(samples))
                self._audio.suspend().catch(lambda _refusal: None)

    def wake(self) -> None:
        """Make sure that sound can be played, whatever the browser has done to it since."""
        audio = self._audio
        # Sounds that wait in a suspended context show that it could not be resumed without a tap.
        stuck = audio is not None and audio.state != "running" and bool(self._sounding)
        if stuck or (audio is not None and audio.state == "closed"):
            self._let_go()
        self.prepare()
        if self._audio is not None and (not self._is_awake or self._audio.state == "interrupted"):
            self._is_awake = True
            self._sound([_SILENCE])

    def _let_go(self) -> None:
        old, self._audio, self._sounding, self._is_awake = self._audio, None, 0, False
        if old.state != "closed":
            old.close().catch(lambda _refusal: None)
            self._may_rest = False

    def play(self, name: str) -> None:
        # A context that will not run must not save its sounds up for later.
        usable = self._is_awake and self._audio.state != "closed"
        if usable and self._sounding < _MOST_AT_ONCE:
            self._sound(_SOUNDS[name])

    def _sound(self, rustles: list[Rustle]) -> None:
        audio = self._audio
        audio.resume().catch(lambda _refusal: None)
        now = audio.currentTime + 0.01
        for rustle in rustles:
            start, noise = now + rustle.start, audio.createBufferSource()
            band, gain = audio.createBiquadFilter(), audio.createGain()
            noise.buffer, noise.loop, noise.onended = self._noise, True, self._ended
            band.type, band.frequency.value, band.Q.value = (
                "bandpass",
                rustle.pitch,
                rustle.narrowness,
            )
            level, loudest = gain.gain, rustle.volume / _LOUDEST
            level.value = 0
            level.setValueAtTime(0, start)
            level.linearRampToValueAtTime(loudest, start + rustle.swell)
            level.exponentialRampToValueAtTime(loudest / 100, start + rustle.length)
            noise.connect(band).connect(gain).connect(audio.destination)
            noise.start(start, start % 0.2)  # from somewhere new, so that no two sound alike
            noise.stop(start + rustle.length)
            self._sounding += 1

    def _rest(self, _event: object) -> None:
        """Stop the audio thread between sounds, so that an idle table costs no battery."""
        self._sounding = max(self._sounding - 1, 0)
        if not self._sounding and self._may_rest and self._audio is not None:
            self._audio.suspend().catch(lambda _refusal: None)
