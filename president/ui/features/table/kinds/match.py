"""A match."""

from collections.abc import Sequence

from president.locale import _
from president.protocol.results import is_a_rise
from president.table.session import TableSession
from president.table.status import Phase
from president.ui.features.table.kinds.kind import MatchKind, main_button, review_button
from president.ui.shared.controls import button, tile
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State
from president.ui.shared.tree import Child, h
from president.ui.shared.words import deck_note, place_name, point_count


class WholeMatch(MatchKind):
    """Between hands it shows the hand's result, and at the end the standings."""

    def heading(self, state: State) -> str:
        return _hand(state.table)

    def in_menu(self, state: State) -> Child:
        if state.guest:
            return tile("open", "people", _("Your seat"), "own-seat")
        going_on = state.table.phase is not Phase.FINISHED
        return [
            going_on and tile("open", "people", _("Players and rules"), "company"),
            tile("invite", "phone", _("Invite")),
            state.has_guests and tile("open", "people", _("Guests"), "guests"),
        ]

    def about_the_match(self, state: State) -> Child:
        session = state.table
        going_on, number = session.phase is not Phase.FINISHED, session.status.hands_shown
        for_all = [
            tile("open", "list", _("Score sheet"), "scores"),
            not going_on and number > 0 and tile("review", "cards", _("Review"), number),
        ]
        if state.guest:
            return [for_all, tile("records", "chart", _("Records"))]
        return [
            for_all,
            _challenge_tile(session),
            tile("share", "share", _("Share")),
            tile("export", "download", _("Save as a file")),
            not state.has_guests and tile("lesson", "learn", _("Learn to play")),
            going_on and _last_hand_tile(session),
            going_on and tile("end", "flag", _("End the match")),
        ]

    def shows_points(self, session: TableSession) -> bool:
        return session.snapshot.last_hand or super().shows_points(session)

    def has_a_race(self, session: TableSession) -> bool:
        return super().shows_points(session)

    def ends_on_a_podium(self, session: TableSession) -> bool:
        return session.phase is Phase.FINISHED

    def has_a_winner(self, session: TableSession) -> bool:
        return session.status.winner is not None

    def headline(self, session: TableSession, narrator: Narrator) -> str:
        if session.phase is not Phase.FINISHED:
            return super().headline(session, narrator)
        if (winner := session.status.winner) is None:
            return _("The match is over")
        seats = session.snapshot.seats
        if not (seat := seats[winner]).person:
            return _among_the_people(
                narrator,
                [at for at in self.standings(session) if seats[at].person],
                self.standings(session),
            )
        if seat.bot:
            return _("The bot that played for {name} wins!").format(name=narrator.names[winner])
        return narrator.about(winner, _("You win the match!"), _("{name} wins the match!"))

    def subline(self, state: State, narrator: Narrator) -> str:
        hand, target = _hand(state.table), state.house.rules.target
        if state.table.status.winner is not None:
            return _("That hand decided the match.")  # the podium has the news
        results = state.table.snapshot.results
        if len(results) > 1 and is_a_rise(results[-2].places, results[-1].places[0]):
            return narrator.rise()
        if target is None:
            return hand
        return _("{hand} · first to {points}").format(hand=hand, points=point_count(target))

    def standings(self, session: TableSession) -> Sequence[int]:
        results = session.snapshot.results
        if not results:
            return ()
        if session.phase is Phase.FINISHED and self.shows_points(session):
            # Those who went to bed keep their points, though only the others can win.
            played = dict.fromkeys(player for one in reversed(results) for player in one.places)
            return sorted(
                played, key=lambda p: (p != session.status.winner, -results[-1].scores[p])
            )
        return results[-1].places

    def actions(self, state: State) -> Child:
        session = state.table
        house, players = state.house, state.player_count
        can_deal = players in house.rules.seats
        if state.guest:
            return _for_a_guest(session, moved_on=state.guest.host_has_moved_on)
        if session.phase is Phase.FINISHED:
            again = main_button("rematch", _("Rematch"), ready=can_deal)
            return [button("new-match", _("New match")), again]
        others = review_button(session)
        if not session.between_hands:
            return [others, main_button("continue", _onwards(session))]
        newsworthy = not can_deal or house.rules.decks > session.scene.view.rules.decks
        return [
            newsworthy and h("p.form-note", deck_note(house, players), role="status"),
            others,
            main_button("continue", _("Next hand"), ready=can_deal),
        ]


def _last_hand_tile(session: TableSession) -> Child:
    if session.snapshot.last_hand:
        return tile("last-hand", "undo", _("Play on after this hand"), "no")
    is_open = session.status.winner is None
    return is_open and tile("last-hand", "crown", _("Make this the last hand"), "yes")


def _onwards(session: TableSession) -> str:
    return _("Continue") if session.status.winner is None else _("See who won")


def _among_the_people(narrator: Narrator, people: Sequence[int], order: Sequence[int]) -> str:
    """Head the podium of a match that a bot has won."""
    if len(people) > 1:
        second, third = _("You did best of the people!"), _("{name} did best of the people!")
        return narrator.about(people[0], second, third)
    if not people:
        return _("{name} wins the match!").format(name=narrator.names[order[0]])
    place = place_name(order.index(people[0]), len(order))
    if people[0] == order[-1]:
        return _("Thanks for the match!")
    return narrator.about(people[0], _("You came {place}!"), _("{name} came {place}!"), place=place)


def _challenge_tile(session: TableSession) -> Child:
    player = session.snapshot.can_challenge
    own = player is not None and session.status.holds(player) and session.status.shows_results
    return own and tile("challenge-friend", "flag", _("Challenge a friend"))


def _for_a_guest(session: TableSession, *, moved_on: bool) -> Child:
    if moved_on:
        return main_button("move-on", _("Continue"))
    if session.phase is Phase.FINISHED:
        return [review_button(session), button("leave-table", _("Leave the table"))]
    label = _("Next hand") if session.status.winner is None else _onwards(session)
    waiting = session.ready and h("p.form-note", _("Waiting for the others…"), role="status")
    return [
        waiting,
        review_button(session),
        main_button("continue", label, ready=not session.ready),
    ]


def _hand(session: TableSession) -> str:
    number, most = session.scene.view.hand_number, session.snapshot.house.rules.hands
    most = number if session.snapshot.last_hand else most
    if most and most >= number:
        return _("Hand {number} of {most}").format(number=number, most=most)
    return _("Hand {number}").format(number=number)
