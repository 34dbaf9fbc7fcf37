"""A score sheet, hand by hand."""

from collections.abc import Callable, Sequence

from president.locale import _
from president.protocol.house import HouseRules, shows_points
from president.protocol.results import Result
from president.ui.shared.faces import avatar, hat
from president.ui.shared.paging import paged
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, own_title

_CELLS_ON_A_PAGE = 60


def score_table(
    names: Sequence[str],
    faces: Sequence[str],
    results: Sequence[Result],
    house: HouseRules,
    hand_button: Callable[[int], Node],
    page: int,
) -> Child:
    """List the latest hand first, with each player's title and, if they count, points so far."""
    players = sorted({player for result in results for player in result.places})
    numbers = range(len(results), 0, -1)

    def heading(some: range) -> str:
        return _("Hands {first}–{last}").format(first=numbers[some[-1]], last=numbers[some[0]])

    def cell(result: Result, player: int) -> Node:
        if player not in result.places:
            return h("td", h("span", "–", role="img", aria_label=_("Not in this hand")))
        place = result.places.index(player)
        figure = result.scores[player] if shows_points(house.rules) else f"{place + 1}."
        title = result.titles[place]
        note = h("small", capital(own_title(title, house)))
        return h("td", hat(title), h("b", str(figure)), note, data_scored=bool(result.gains[place]))

    shown, arrows = paged(len(results), _CELLS_ON_A_PAGE // len(players) or 1, page, heading)
    rows = [
        h("tr", h("th", hand_button(n), scope="row"), (cell(results[n - 1], p) for p in players))
        for n in map(numbers.__getitem__, shown)
    ]
    columns: list[Child] = [
        _("Hand"),
        *([avatar(faces[one]), h("span.whose", names[one])] for one in players),
    ]
    heads = (h("th", column, scope="col") for column in columns)
    table = h("table.scores", h("thead", h("tr", heads)), h("tbody", rows))
    return [arrows, h("div.scroller", table, tabindex=0, role="group", aria_label=_("Score sheet"))]
