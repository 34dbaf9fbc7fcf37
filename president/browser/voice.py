"""The device's own voices. One that works on a server would send the words away, and is left."""

from collections.abc import Callable, Sequence
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from president.browser.dom import Timer
from president.locale import language, language_of

_TO_LIST_THEM = 1.5  # seconds that a browser may need to find its voices


class Voice:
    """`found` is given the languages that can be spoken, and `ended` is called at each silence."""

    def __init__(self, found: Callable[[set[str]], None], ended: Callable[[], None]) -> None:
        self._synthesis: Any = getattr(window, "speechSynthesis", None)
        self._found, self._ended = found, ended
        self._voices: dict[str, Any] = {}
        self._utterance: Any = None  # a browser tells nothing of one that has been collected
        self._is_allowed = False
        self._on_end = create_proxy(self._note_end)
        self._timer = Timer(self._list)
        self._timer.set(
            0 if self._synthesis and len(self._synthesis.getVoices()) else _TO_LIST_THEM
        )
        if self._synthesis:
            self._synthesis.onvoiceschanged = create_proxy(lambda _event: self._timer.set(0))

    @property
    def is_speaking(self) -> bool:
        return self._utterance is not None

    def allow(self) -> None:
        """Speak a word silently, inside a tap. Until that has been done, Safari says nothing."""
        if self._voices and not (self._is_allowed or self.is_speaking):
            # An empty utterance never ends in Chromium on Linux, and no other then starts.
            self._speak("a", next(iter(self._voices.values())), volume=0)
        self._is_allowed = bool(self._voices)

    def say(self, sentences: Sequence[str]) -> None:
        """Speak, in place of whatever is being spoken, so that nothing waits in line."""
        self.stop()
        if voice := self._voices.get(language()):
            text = " ".join(line if line[-1] in ".!?…" else f"{line}." for line in sentences)
            self._speak(text, voice, volume=1)

    def stop(self) -> None:
        if self.is_speaking:
            self._utterance = None
            self._synthesis.cancel()

    def _speak(self, text: str, voice: Any, *, volume: int) -> None:  # noqa: ANN401 - the browser's
        self._utterance = utterance = window.SpeechSynthesisUtterance.new(text)
        utterance.voice, utterance.lang, utterance.volume = voice, voice.lang, volume
        utterance.onend = utterance.onerror = self._on_end
        self._synthesis.speak(utterance)

    def _note_end(self, event: Any) -> None:  # noqa: ANN401 - a SpeechSynthesisEvent
        if event.target == self._utterance:  # and not one that was cut short
            self._utterance = None
            self._ended()

    def _list(self) -> None:
        voices = self._synthesis.getVoices() if self._synthesis else ()
        own = sorted((one for one in voices if one.localService), key=lambda one: not one.default)
        self._voices = {}
        for voice in own:
            if code := language_of(voice.lang.replace("_", "-")):
                self._voices.setdefault(code, voice)
        self._found(set(self._voices))
