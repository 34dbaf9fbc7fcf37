"""The end of a hand, and of a match."""

from collections.abc import Sequence
from math import ceil

from president.engine.standings import Title
from president.locale import _
from president.protocol.results import Result
from president.table.status import Phase
from president.ui.features.table.awards import Suggestion, award_line, offer
from president.ui.features.table.kinds import kind_of
from president.ui.features.table.podium import STEPS, as_played, picture_of, podium
from president.ui.features.table.prompt import on_a_tap
from president.ui.shared.controls import button, icon_button
from president.ui.shared.faces import portrait
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, own_title, point_count

_FEW = 7  # players; more get two narrow columns


def results(state: State, narrator: Narrator, suggested: Sequence[Suggestion]) -> Node:
    session = state.table
    kind = kind_of(session)
    order = kind.standings(session)
    hero: Child = kind.hero(state, narrator)
    lines: Child = h("p", kind.subline(state, narrator))
    if order and kind.ends_on_a_podium(session):
        picture = picture_of(state, narrator.you)
        share = icon_button("share-picture", "share", _("Share a picture"))
        hero, lines = podium(picture.steps), [h("p.story", " ".join(picture.story)), share]
    heading = h("h1", kind.headline(session, narrator), **on_a_tap(state))
    more = button("menu", icon("more"), _("More"), look="status")
    return h(
        "section.results",
        h("header", hero, h("div.words", heading, lines)),
        bool(order) and h("div.ranking", _standings(state, narrator, order)),
        h("footer", offer(state, narrator, suggested), h("div.actions", more, kind.actions(state))),
        key=session.phase,
        data_tap="hurry",
        data_guard="many",
    )


def _climb(results: Sequence[Result], player: int) -> Child:
    """Show how many places a player has risen or fallen since the hand before."""
    if len(results) < 2 or player not in results[-2].places:
        return None
    climb = results[-2].places.index(player) - results[-1].places.index(player)
    spoken = (_("up {count}") if climb > 0 else _("down {count}")).format(count=abs(climb))
    sign = icon("rise" if climb > 0 else "fall"), str(abs(climb))
    return bool(climb) and h("span.climb", sign, role="img", aria_label=spoken, data_up=climb > 0)


def _tiebreak(last: Result, order: Sequence[int], position: int) -> str:
    """Say why someone on the podium stands above the next player, who has as many points."""
    pair = [player for player in order[position : position + 2] if player in last.places]
    is_level = len(pair) == 2 and last.scores[pair[0]] == last.scores[pair[1]]
    return _("Better last hand") if is_level and position < STEPS and len(order) <= _FEW else ""


def _standings(state: State, narrator: Narrator, order: Sequence[int]) -> Node:
    session = state.table
    snapshot, result = session.snapshot, session.snapshot.results[-1]
    counted = kind_of(session).shows_points(session)
    of_a_hand = session.phase is Phase.RESULTS
    for_the_match = counted and kind_of(session).ends_on_a_podium(session)

    def row(position: int, player: int) -> Node:
        score, gain, title, words = result.scores[player], 0, None, _("Left earlier")
        name = narrator.names[player]
        if player in result.places:
            name = as_played(name, snapshot.seats[player])
            place = result.places.index(player)
            gain, title = result.gains[place] * of_a_hand, result.titles[place]
            words = capital(own_title(title, snapshot.house))
        if for_the_match:  # the last hand's titles would say something else than the order does
            words = _tiebreak(result, order, position) if title else words
            title = None if position else Title.PRESIDENT
        award = next((one for one in snapshot.awards if one.player == player), None)
        return h(
            "li",
            h("span.place", str(position + 1), of_a_hand and _climb(snapshot.results, player)),
            portrait(narrator.faces[player], title),
            h(
                "span.caption",
                h("b", name),
                h("small", words),
                award and h("small.award", award_line(award, narrator)),
            ),
            counted
            and [
                h("span.gain", f"+{gain}" if gain else ""),
                h(
                    "span.total",
                    icon("star"),
                    str(score),
                    role="img",
                    aria_label=point_count(score),
                ),
            ],
            data_person=session.status.holds(player),
            data_you=player == narrator.you,
        )

    rows = (row(position, player) for position, player in enumerate(order))
    return h(
        "ol.standings",
        rows,
        css={"rows": len(order), "half": ceil(len(order) / 2)},
        data_many=len(order) > _FEW,
        tabindex=0,
        aria_label=_("Standings"),
    )
