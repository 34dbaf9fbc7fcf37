"""The end of a hand, and of a match."""

from collections.abc import Sequence
from math import ceil

from president.engine.standings import Title
from president.locale import _
from president.protocol.results import Result
from president.table.sitting import Phase
from president.ui.occasions.known import occasion_of
from president.ui.parts.controls import button
from president.ui.parts.faces import portrait
from president.ui.parts.icons import icon
from president.ui.parts.narration import Narrator
from president.ui.parts.tree import Child, Node, h
from president.ui.parts.words import capital, own_title, point_count
from president.ui.state import State
from president.ui.table.podium import STEPS, picture_of, podium

_FEW = 7  # players; more get two narrow columns


def results(state: State, narrator: Narrator) -> Node:
    sitting = state.seated
    occasion = occasion_of(sitting)
    order = occasion.standings(sitting)
    face = occasion.crowned(sitting, narrator)
    hero: Child = face is not None and h("div.crowned", portrait(face, Title.PRESIDENT))
    lines: Child = h("p", occasion.subline(state, narrator))
    actions = occasion.actions(state)
    if order and occasion.ends_on_a_podium(sitting):
        picture = picture_of(state, narrator.you)
        share = button("share-picture", icon("share"), _("Share a picture"), look="keepsake")
        story = h("p.story", (h("span", line) for line in picture.story))
        hero, lines = podium(picture.steps), [story, share]
        if state.viewport.shape == "low":  # the story needs the height
            lines, actions = story, [share, actions]
    return h(
        "section.results",
        h("header", hero, h("h2", occasion.headline(sitting, narrator)), lines),
        bool(order) and _standings(state, narrator, order),
        h("div.actions", actions),
        key=sitting.phase,
        data_tap="hurry",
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
    sitting = state.seated
    snapshot, result = sitting.snapshot, sitting.snapshot.results[-1]
    counted = occasion_of(sitting).shows_points(sitting)
    of_a_hand = sitting.phase is Phase.RESULTS
    for_the_match = counted and occasion_of(sitting).ends_on_a_podium(sitting)

    def row(position: int, player: int) -> Node:
        score, gain, title, words = result.scores[player], 0, None, _("Left earlier")
        if player in result.places:
            place = result.places.index(player)
            gain, title = result.gains[place] * of_a_hand, result.titles[place]
            words = capital(own_title(title, snapshot.house))
        if for_the_match:  # the last hand's titles would say something else than the order does
            words = _tiebreak(result, order, position) if title else words
            title = None if position else Title.PRESIDENT
        return h(
            "li",
            h("span.place", str(position + 1), of_a_hand and _climb(snapshot.results, player)),
            portrait(narrator.faces[player], title),
            h("span.caption", h("b", narrator.names[player]), h("small", words)),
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
            data_person=sitting.holds(player),
        )

    columns = 1 + (len(order) > (4 if state.viewport.shape == "low" else _FEW))
    rows = (row(position, player) for position, player in enumerate(order))
    return h(
        "ol.standings",
        rows,
        css={"rows": ceil(len(order) / columns), "columns": columns},
        data_many=len(order) > _FEW,
        tabindex=0,
        aria_label=_("Standings"),
    )
