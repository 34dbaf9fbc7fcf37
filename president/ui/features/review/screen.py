"""A finished hand, move by move, with every card face up."""

from collections import Counter
from dataclasses import replace

from president.bots.review import Verdict
from president.engine.events import Passed, Played
from president.locale import _
from president.locale.cards import card_name, the_cards
from president.table.review import DEAL, Review
from president.table.scene import Scene
from president.ui.features.review.graph import graph
from president.ui.features.review.lesson import actions, lesson
from president.ui.features.review.summary import highlights, summary
from president.ui.features.review.words import experts_advice, mistake_name, why_better
from president.ui.shared.cards import face, move_chips
from president.ui.shared.controls import button, title_bar
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.reasons import place_count
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital


def waiting(number: int) -> Node:
    """Draw what a guest sees until the host has sent the hand."""
    bar = title_bar(_("Review of hand {number}").format(number=number), back="back")
    return h("main.page", bar, h("section.panel", h("p", _("One moment…"), role="status")))


def draw(state: State, review: Review) -> Node:
    session, study = state.table, review.study
    own = [player for player in review.hand.seating if session.status.holds(player)]
    then, now = review.hand.seats, session.snapshot.seats
    you = [player for player in own if then[player].person == now[player].person]
    narrator = Narrator(replace(session.snapshot, seats=then), review.view, you)
    hands = (_open_hand(review, player, narrator) for player in review.order)
    can_practise = bool(own) and not (state.guest or state.has_guests)
    title = _("Review of hand {number}").format(number=review.hand.number)
    if not review.shows_details:
        body = (
            lesson(review, study, narrator)
            if study
            else h("p", _("The expert is going through the hand…"))
        )
        return h(
            "main.page.moral",
            title_bar(title, back="back"),
            h(
                "section.panel",
                _followed(review, narrator),
                body,
                tabindex=0,
                aria_label=title,
                data_studied=bool(study),
            ),
            h("footer.actions", actions(study)),
        )
    return h(
        "main.page.coach",
        title_bar(
            title,
            can_practise
            and button(
                "practise", _("Play this deal again"), look="status", value=review.hand.number
            ),
            back="back",
        ),
        h(
            "div.panel",
            h(
                "ol.open-hands",
                hands,
                css={"most": Scene(review.view, 1).most_cards},
                tabindex=0,
                aria_label=_("All the cards"),
            ),
        ),
        h(
            "section.panel.remarks",
            h(
                "div.verdict-body",
                _followed(review, narrator),
                summary(review, study, narrator)
                if study
                else h("p.summary", _("The expert is going through the hand…")),
                h(
                    "div.position",
                    _position(review, narrator),
                    key="position",
                    aria_live="polite",
                    data_reveal=review.at != DEAL and str(review.at),
                ),
                highlights(review, study) if study else None,
                tabindex=0,
                data_studied=bool(study),
            ),
        ),
        graph(review, narrator),
        data_whole=review.at == DEAL,
    )


def _followed(review: Review, narrator: Narrator) -> Child:
    """Offer the choice of whose hand to hear about, if there is one."""
    choices = (
        button(
            "review-follow",
            avatar(narrator.faces[player]),
            h("span", narrator.names[player]),
            value=player,
            aria_pressed=player == review.player,
        )
        for player in review.players
    )
    return len(review.players) > 1 and h("div.followed", choices, key="followed")


def _open_hand(review: Review, player: int, narrator: Narrator) -> Node:
    if player not in review.order[: review.laid_out]:
        return h("li")  # it keeps the room
    name, in_turn = narrator.names[player], player == review.view.turn and review.at != DEAL
    going = Counter(review.hand.moves[review.at].cards if in_turn else ())
    cards = []
    for card in review.view.ranking.sorted(review.cards[player]):
        raised = going[card] > 0
        going[card] -= 1
        cards.append(
            h("span", face(card), role="img", aria_label=card_name(card), data_raised=raised)
        )
    place = review.view.place_of[player]
    return h(
        "li",
        h("span.who", avatar(narrator.faces[player]), h("b", name)),
        h("div.open-cards", cards or (place is not None and capital(narrator.title(place)))),
        aria_current="true" if in_turn else None,
    )


def _position(review: Review, narrator: Narrator) -> Child:
    view = review.view
    if review.at == DEAL:
        return None
    if view.turn is None:
        return h("h2", _("The hand is over"))
    move = review.hand.moves[review.at]
    if review.in_exchange:
        second, third = _("You give back {cards}"), _("{name} gives back {cards}")
        told = narrator.about(view.turn, second, third, cards=the_cards(move.cards))
    else:
        told = narrator.tell(Played(view.turn, *move) if move.cards else Passed(view.turn))
    pile = bool(view.pile) and h("p.beat", h("small", _("To beat")), move_chips(view.trick.pile))
    verdict = _verdict(review, review.verdict, narrator) if review.verdict else None
    return [h("header", h("h2", told), pile), verdict]


def _verdict(review: Review, verdict: Verdict, narrator: Narrator) -> Node:
    if review.study and (find := review.study.praises.get(review.at)):
        praise = h("b", icon("star"), _("Good find!"))
        return h(
            "div.remark.find", h("p", praise, " ", narrator.advice(find, gift=review.in_exchange))
        )
    lost_win = verdict.lost_certain_win and [" ", _("This threw away a certain win.")]
    name = h("b", icon("close"), mistake_name(verdict), ".")
    if not verdict.is_mistake:
        advice = experts_advice(verdict, narrator, gift=review.in_exchange)
        if lost_win:
            return h("div.remark.mistake", h("p", name, lost_win, " ", advice))
        if verdict.is_sound:
            return h("div.remark", h("p", h("b", icon("check"), _("A good move."))))
        return h("div.remark", h("p", _("Not far off."), " ", advice))
    size = _("It cost about {places}.").format(places=place_count(verdict.cost))
    return h(
        "div.remark.mistake",
        h("p", name, " ", size, lost_win),
        review.at in review.answered
        and why_better(verdict, review.view, narrator, gift=review.in_exchange),
        h(
            "div.actions",
            review.at not in review.answered and button("review-answer", _("Show me")),
            button("try-again", _("Try again"), look="again"),
        ),
    )
