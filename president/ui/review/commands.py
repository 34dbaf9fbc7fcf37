"""Opening a finished hand, moving through it, trying a move again, and doing puzzles."""

import json

from president.engine.moves import PASS
from president.table.picking import Held
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.review import opening, puzzles, retry_screen, screen
from president.ui.state import Puzzling

REVIEW = Feature(screens={"review": screen.draw, "retry": retry_screen.draw})


@REVIEW.command("review")
def open_review(app: App, bookmark: str) -> None:
    opening.ask_for(app.state, [int(number) for number in bookmark.split()])


@REVIEW.command("review-step")
def step(app: App, moves: str) -> None:
    if review := app.state.review:
        review.go_to(review.at + int(moves))


@REVIEW.command("review-go")
def jump(app: App, position: str) -> None:
    if review := app.state.review:
        review.go_to(int(position))


@REVIEW.field("review")
def slide(app: App, _name: str, position: str) -> None:
    jump(app, position)


@REVIEW.command("review-tap")
def tap_the_graph(app: App, share: str) -> None:
    if (review := app.state.review) and review.study:
        review.go_to(max(review.study.near(float(share)), 0))


@REVIEW.command("review-follow")
def follow(app: App, player: str) -> None:
    if review := app.state.review:
        review.follow(int(player))


@REVIEW.command("review-answer")
def answer(app: App, _value: str) -> None:
    if review := app.state.review:
        review.answered.add(review.at)


@REVIEW.command("practise")
def practise(app: App, _value: str) -> None:
    if review := app.state.review:
        app.lobby.begin_practice(review.hand.number)
        app.sit_down()


@REVIEW.command("try-again")
def try_again(app: App, _value: str) -> None:
    if review := app.state.review:
        opening.try_again(app.state, review)


@REVIEW.command("puzzles")
def open_puzzles(app: App, person: str) -> None:
    puzzles.begin(app.state, person)


@REVIEW.command("return-to-puzzles")
def return_to_puzzles(app: App, place: str) -> None:
    person, marks, number, _faces = json.loads(place)
    puzzles.pose(app.state, Puzzling(person, tuple(marks), number))


@REVIEW.command("retry-card")
def tap_a_card(app: App, held: str) -> None:
    if retry := app.state.retry:
        retry.tap(Held.read(held))


@REVIEW.command("retry-joker")
def change_the_joker(app: App, _value: str) -> None:
    if retry := app.state.retry:
        retry.selection.read_otherwise(retry.view)


@REVIEW.command("retry-play")
def play(app: App, _value: str) -> None:
    if retry := app.state.retry:
        retry.play()


@REVIEW.command("retry-pass")
def pass_turn(app: App, _value: str) -> None:
    if retry := app.state.retry:
        retry.offer(PASS)


@REVIEW.command("retry-show")
def give_up(app: App, _value: str) -> None:
    if retry := app.state.retry:
        retry.give_up()


@REVIEW.command("retry-next")
def go_on(app: App, _value: str) -> None:
    if puzzling := app.state.puzzling:
        puzzles.pose(app.state, puzzling._replace(number=puzzling.number + 1))
    elif app.state.retry:
        app.state.leave_retry()
