"""What has been played in this hand, as the viewer saw it."""

from collections.abc import Iterator
from itertools import groupby

from president.engine.events import Event, Played, PutAside
from president.locale import _
from president.locale.cards import the_cards
from president.ui.shared.cards import chips, move_chips, unseen_cards
from president.ui.shared.controls import dialog, switch
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h


def draw(state: State) -> Node:
    session = state.table
    counting = "unseen" in session.snapshot.aids and [
        h("h3", _("Unseen cards")),
        unseen_cards(session.scene.unseen_by_rank()),
        switch("settings.show_unseen", _("Show on the table"), on=state.settings.show_unseen),
    ]
    return dialog(_("Cards played"), counting, "log" in session.snapshot.aids and _tricks(state))


def _tricks(state: State) -> Child:
    narrator = Narrator.at(state.table)
    tricks = [
        [
            h("h3", _("Trick {number}").format(number=number)),
            h("ol.trick", _entries(trick, narrator)),
        ]
        for number, trick in enumerate(state.table.scene.tricks(), 1)
    ]
    aside = [
        h("li", h("b", narrator.names[event.player]), chips(event.cards, the_cards(event.cards)))
        for event in state.table.scene.events
        if isinstance(event, PutAside)
    ]
    return [
        tricks[::-1] or h("p", _("Nothing has been played yet.")),
        bool(aside) and [h("h3", _("Put aside")), h("ol.trick", aside)],
    ]


def _entries(trick: list[Event], narrator: Narrator) -> Iterator[Node]:
    for _are_plays, row in groupby(trick, lambda event: isinstance(event, Played)):
        events = list(row)
        plays = [event for event in events if isinstance(event, Played)]
        for play in plays:
            cards = move_chips(play.move)
            yield h("li", h("b", narrator.names[play.player]), cards)
        if not plays:
            yield from (h("li.aside", line) for line in narrator.summary(events))
