"""Picking a character for a seat, and sending a reaction."""

from president.protocol.intent import React
from president.protocol.reactions import Reaction
from president.store.nameless import keeping_faces
from president.ui.app import App
from president.ui.cast import bubbles, characters
from president.ui.feature import Feature

CAST = Feature(dialogs={"characters": characters.picker, "reactions": bubbles.reactions})


@CAST.command("pick-character")
def pick(app: App, seat: str) -> None:
    app.state.chair = int(seat)
    app.open("characters")


@CAST.command("seat-character")
def seat(app: App, face: str) -> None:
    if app.state.dialog == "characters":
        with keeping_faces(app.state.setup, app.state.settings.people):
            app.state.setup.cast_as(app.state.chair, face)
        app.keep_settings()
        app.close()


@CAST.command("react")
def react(app: App, reaction: str) -> None:
    if app.state.dialog == "reactions":
        sitting = app.state.seated
        sitting.ask(React(Reaction(reaction)), bubbles.speaker(sitting))
        app.state.dialogs = []  # the menu too, if that was the way in
