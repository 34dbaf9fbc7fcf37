"""A player's place at the table."""

from functools import cache

from president.locale import _
from president.table.session import TableSession
from president.ui.features.table.bubbles import bubble
from president.ui.features.table.context import TableContext
from president.ui.features.table.kinds import kind_of
from president.ui.shared.faces import portrait
from president.ui.shared.icons import icon
from president.ui.shared.tree import Node, h
from president.ui.shared.words import capital, card_count, own_title, point_count

_MOST_BACKS = 13
_NEARLY_OUT = 2
_BACK = "M-13-78h26a4 4 0 0 1 4 4v40a4 4 0 0 1-4 4h-26a4 4 0 0 1-4-4v-40a4 4 0 0 1 4-4z"


def seat(at: TableContext, player: int) -> Node:
    session, scene, name = at.session, at.session.scene, at.narrator.names[player]
    title, count, score = scene.title_of(player), scene.counts[player], scene.score(player)
    bot, tag = session.snapshot.seats[player].bot, _status(session, player)
    words = title and capital(own_title(title, session.snapshot.house))
    # The hat says as much.
    look = "visually-hidden" if tag or at.is_a_crowd else "seat-title"
    return h(
        "div.seat",
        h(
            "span.figure",
            player != session.status.viewer and _backs(min(count, _MOST_BACKS)),
            portrait(at.narrator.faces[player], title),
            key="figure",
        ),
        h(
            "span.plate",
            h("b.seat-name", h("span", name), bool(bot) and _bot_sign(_("bot"))),
            words and h(f"span.{look}", words),
            tag,
            key="plate",
            data_title=title,
        ),
        score > 0
        and kind_of(session).shows_points(session)
        and h("span.score", icon("star"), str(score), role="img", aria_label=point_count(score)),
        count > 0 and h("span.count", str(count), role="img", aria_label=card_count(count)),
        at.seats_can_speak and bubble(at, player),
        key=player,
        role="group",
        aria_label=name,
        aria_current="true" if player == awaited(session) else None,
        data_seat=player,
        data_away=player in session.away,
        data_out=player in scene.place_of,
        data_nearly_out=0 < count <= _NEARLY_OUT,
    )


def awaited(session: TableSession) -> int | None:
    return session.scene.turn if session.status.due is None else session.status.due


@cache
def _bot_sign(spoken: str) -> Node:
    return h("span.bot", icon("bot"), role="img", aria_label=spoken)


@cache
def _backs(count: int) -> Node:
    """Draw a fan that opens about the middle of a face, which is 100 across."""
    turns = (62 + (number - (count - 1) / 2) * 6.5 for number in range(count))
    backs = (h("path", d=_BACK, transform=f"rotate({turn})") for turn in turns)
    return h("svg.backs", backs, key="backs", viewBox="-50 -50 100 100", aria_hidden=True)


def _status(session: TableSession, player: int) -> Node | None:
    scene = session.scene
    if player in session.away:
        return h("span.tag", _("Away"), key="away", data_kind="away")
    if player in scene.place_of:
        place = scene.place_of[player] + 1
        spoken = _("Out, in place {place}").format(place=place)
        medal = icon("flag"), h("span", str(place))
        return h("span.tag", medal, key="out", data_kind="out", role="img", aria_label=spoken)
    if player in scene.passed and scene.view.rules.strict_pass:
        spoken = _("Locked out")
        return h("span.tag", icon("lock"), _("Pass"), key="locked", role="img", aria_label=spoken)
    if player in scene.passed:
        return h("span.tag", _("Pass"), key="passed")
    return h("span.tag", _("Skipped"), key="skipped") if player in scene.skipped else None
