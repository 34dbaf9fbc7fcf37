"""A match."""

from collections.abc import Sequence

from president.locale import _
from president.protocol.results import is_a_rise
from president.table.sitting import Phase, Sitting
from president.ui.occasions.occasion import Occasion, main_button, review_button
from president.ui.parts.controls import button, tile
from president.ui.parts.narration import Narrator
from president.ui.parts.tree import Child, h
from president.ui.parts.words import deck_note, point_count
from president.ui.state import State


class WholeMatch(Occasion):
    """Between hands it shows the hand's result, and at the end the standings."""

    def heading(self, state: State) -> str:
        return _hand(state.seated)

    def in_menu(self, state: State) -> Child:
        going_on = state.seated.phase is not Phase.FINISHED
        if state.visit:
            return [
                tile("open", "list", _("Score sheet"), "scores"),
                tile("open", "people", _("Your seat"), "own-seat"),
            ]
        return [
            tile("invite", "phone", _("Invite")),
            state.has_guests and tile("open", "people", _("Guests"), "guests"),
            going_on and tile("open", "people", _("Players and rules"), "company"),
            tile("open", "list", _("Score sheet"), "scores"),
            not state.has_guests and tile("lesson", "learn", _("Learn to play")),
            tile("share", "share", _("Share")),
            tile("export", "download", _("Save as a file")),
            going_on and tile("end", "flag", _("End the match")),
        ]

    def has_a_race(self, sitting: Sitting) -> bool:
        return self.shows_points(sitting)

    def ends_on_a_podium(self, sitting: Sitting) -> bool:
        return sitting.phase is Phase.FINISHED

    def has_a_winner(self, sitting: Sitting) -> bool:
        return sitting.winner is not None

    def headline(self, sitting: Sitting, narrator: Narrator) -> str:
        if sitting.phase is not Phase.FINISHED:
            return super().headline(sitting, narrator)
        if (winner := sitting.winner) is None:
            return _("The match is over")
        return narrator.about(winner, _("You win the match!"), _("{name} wins the match!"))

    def subline(self, state: State, narrator: Narrator) -> str:
        hand, target = _hand(state.seated), state.house.rules.target
        if state.seated.winner is not None:
            return _("That hand decided the match.")  # the podium has the news
        results = state.seated.snapshot.results
        if len(results) > 1 and is_a_rise(results[-2].places, results[-1].places[0]):
            return narrator.rise()
        if target is None:
            return hand
        return _("{hand} · first to {points}").format(hand=hand, points=point_count(target))

    def standings(self, sitting: Sitting) -> Sequence[int]:
        results = sitting.snapshot.results
        if not results:
            return ()
        if sitting.phase is Phase.FINISHED and self.shows_points(sitting):
            # Those who went to bed keep their points, though only the others can win.
            played = dict.fromkeys(player for one in reversed(results) for player in one.places)
            return sorted(played, key=lambda p: (p != sitting.winner, -results[-1].scores[p]))
        return results[-1].places

    def actions(self, state: State) -> Child:
        sitting = state.seated
        house, players = state.house, state.player_count
        can_deal = players in house.rules.seats
        if state.visit:
            return _for_a_guest(sitting, moved_on=state.visit.host_has_moved_on)
        about_the_hand = [review_button(sitting), _challenge_button(sitting)]
        if sitting.phase is Phase.FINISHED:
            again = main_button("rematch", _("Rematch"), ready=can_deal)
            return [about_the_hand, button("new-match", _("New match")), again]
        others = [about_the_hand, button("open", _("Score sheet"), value="scores")]
        if not sitting.between_hands:
            return [others, main_button("continue", _onwards(sitting))]
        newsworthy = not can_deal or house.rules.decks > sitting.scene.view.rules.decks
        return [
            newsworthy and h("p.form-note", deck_note(house, players), role="status"),
            others,
            button("open", _("Players and rules"), value="company"),
            main_button("continue", _("Next hand"), ready=can_deal),
        ]


def _onwards(sitting: Sitting) -> str:
    return _("Continue") if sitting.winner is None else _("See who won")


def _challenge_button(sitting: Sitting) -> Child:
    player = sitting.snapshot.can_challenge
    own = player is not None and sitting.holds(player)
    return own and button("challenge-friend", _("Challenge"), aria_label=_("Challenge a friend"))


def _for_a_guest(sitting: Sitting, *, moved_on: bool) -> Child:
    scores = button("open", _("Score sheet"), value="scores")
    if moved_on:
        return [scores, main_button("move-on", _("Continue"))]
    if sitting.phase is Phase.FINISHED:
        return [review_button(sitting), scores, button("leave-table", _("Leave the table"))]
    label = _("Next hand") if sitting.winner is None else _onwards(sitting)
    waiting = sitting.ready and h("p.form-note", _("Waiting for the others…"), role="status")
    go_on = main_button("continue", label, ready=not sitting.ready)
    return [waiting, review_button(sitting), scores, go_on]


def _hand(sitting: Sitting) -> str:
    number, most = sitting.scene.view.hand_number, sitting.snapshot.house.rules.hands
    if most and most >= number:
        return _("Hand {number} of {most}").format(number=number, most=most)
    return _("Hand {number}").format(number=number)
