"""What the game says aloud, and what it keeps to the screen."""

import pytest

from president.engine.cards import PACK
from president.locale.cards import card_name
from president.protocol.help import Help
from president.ui.features.table.speech import Commentator
from tests.positions import position
from tests.sessions import save_of
from tests.visits import Visit, at_table, attributes


class Listener:
    """Hears a visit as the page would speak it: after each event that is shown."""

    def __init__(self, visit, voices=("en", "nb")):
        self.visit, self.aloud, self.announced = visit, [], []
        visit.state.voices, self.commentator = voices, Commentator(visit.state)
        jobs, show_next = visit.controller.jobs, visit.controller.jobs.show_next
        jobs.show_next = lambda: (self.hear(), show_next(), self.hear())

    def hear(self):
        aloud, announced = self.commentator.tell(self.visit.state.table.take_news())
        assert not set(aloud) & set(announced)
        self.aloud += aloud
        self.announced += announced
        return list(aloud)


def test_alone_it_says_the_plays_the_turn_a_hint_and_the_titles():
    ear = Listener(visit := at_table(save_of(position("5c Ac / 7c 2d / 3c 4c")), voice=True))
    assert ear.hear() == ["Your lead: choose a card or a group."]
    assert ear.hear() == []
    visit.tap("5c").press("play").press("hint")
    assert (
        ear.hear()
        == ear.commentator.again()
        == ["Play an ace: it is all you have left, so you go out."]
    )
    visit.press("play")
    assert ear.aloud[1:5] == [
        "You play a five",
        "B plays a seven",
        "C passes",
        "Your turn: beat a seven, or pass.",
    ]
    assert "You are out, as President!" in ear.aloud
    assert ear.aloud[-2:] == ["C is last, as Scum", "You are President!"]
    assert ear.announced == []


@pytest.mark.parametrize("query", ["preset=advanced&seed=1", "preset=boms&seed=2&lang=nb"])
def test_in_company_no_card_is_named_until_it_is_played(query):
    ear = Listener(visit := Visit(f"humans=4&voice=on&{query}&hands=2"))
    visit.press("start")
    while visit.phase != "finished":
        if visit.phase in {"turn", "exchange"}:
            view = visit.state.table.scene.view
            plain = ear.commentator.again()
            for card in view.cards[:3]:
                visit.tap(card)
                assert ear.commentator.again() == plain
            visit.press("hint")
            assert not set(ear.hear()) & set(visit.texts("prompt"))
            visit.state.table.selection.clear()
        ear.hear()
        visit.settle().move()
    said = " ".join(ear.aloud)
    assert len(ear.aloud) > 100
    assert not [card for card in PACK if card_name(card) in said and card != "3c"]
    assert not [line for line in ear.aloud if "cannot" in line or "kan ikke" in line]


def test_it_speaks_for_whoever_is_due_and_else_leaves_it_to_the_screen_reader():
    save = save_of(position("5c 9c / 6c Tc / 7c Jc"), people=(0, 1))
    save.set_help(1, Help(voice=True))
    ear = Listener(visit := at_table(save))
    assert (ear.hear(), ear.announced) == ([], ["A is next"])
    visit.press("continue").tap("5c").press("play")
    assert ear.hear() == ["A plays a five", "B is next"]


def test_a_persons_choice_wins_over_the_links():
    visit = Visit("voice=on").press("edit-seat", 0).fill("help.voice", "false").press("seat-done")
    assert (visit.state.settings.voice, visit.press("start").state.wants_a_voice) == (True, False)


def test_with_no_voice_for_the_language_it_says_so_once_and_how_to_get_one():
    ear = Listener(visit := Visit("voice=on"), voices=["nb"])
    assert "no English voice" in visit.press("edit-seat", 0).text
    assert "text-to-speech" in visit.press("close").press("start").messages
    assert (visit.move().messages, ear.aloud, bool(ear.announced)) == ("", [], True)


def test_the_lesson_is_spoken_and_points_at_each_tap():
    ear = Listener(visit := Visit("voice=on"))
    visit.press("lesson")
    assert ear.hear()[-1].startswith("Be first to get rid of your cards")
    while visit.phase != "finished":
        [target] = [
            n for n in visit.find() if "img.pointer" in [c.get("sel") for c in n["children"]]
        ]
        pointed = attributes(target)
        visit.tap(pointed["data-card"]) if "data-card" in pointed else visit.press(
            pointed["data-action"]
        )
    assert not visit.press("new-match").find("lesson")


def test_the_table_waits_for_the_voice_unless_it_is_hurried():
    visit = at_table(save_of(position("5c Ac / 7c 2d / 3c 4c")))
    visit.tap("5c").controller.command("play")
    while visit.controller.jobs.think():
        pass
    session = visit.state.table
    silent, session.is_speaking = session.pause(), True
    assert session.pause() > silent
    session.hurry()
    assert session.pause() < silent
