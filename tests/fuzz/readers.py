"""Each way in for outside data, and what the game goes on to do with whatever it accepts."""

import json
from urllib.parse import urlencode

from president import IllegalMoveError, Match, Move, bots
from president.bots.bot import finish
from president.host.kinds import challenge
from president.protocol.challenge import CHALLENGE_VERSION, sealed
from president.protocol.json_text import with_version
from president.protocol.snapshot import Update
from president.store.files import read_file
from president.table.session import TableSession
from tests.positions import position
from tests.sessions import new_save
from tests.visits import Visit
from tests.wires import read_message

read_move = Move.read


def read_deal(text):
    match = Match(list("ABC"))
    match.deal(text.split("/"))
    return match


def read_record(content):
    return Match.from_record(finish(read_file(content)))


def read_link(pairs):
    return Visit(urlencode(pairs, errors="replace"))


def open_file(content):
    """Open a match or a backup. The page must answer with a message, and never with an error."""
    return Visit("lang=en&pace=instant").open_file(content)


def read_snapshots(content):
    return read_message(content.decode(errors="replace"))


def challenges():
    """Make the content of a challenge with an exchange, and of an answer to it."""
    save = new_save(players=3, preset="tournament")
    for _hand in range(2):
        if save.match.turn is None:
            save.deal()
        while save.match.turn is not None:
            save.match.play(save.match.legal_moves()[0])
    sent = challenge.of(save)
    answer = sent._replace(attempts=sent.attempts * 2)
    return [json.dumps(with_version(one, CHALLENGE_VERSION)).encode() for one in (sent, answer)]


def open_challenge(content):
    """Open a link with this content and a true checksum, and one with these letters for a code."""
    visit = Visit("lang=en&pace=instant")
    for code in content.decode(errors="replace"), sealed(content):
        visit.controller.follow_fragment(f"#c={code}")
    return visit.settle()


def use_challenge(visit):
    if visit.can("take-challenge"):
        visit = visit.press("take-challenge").reloaded()
        assert not visit.messages
        visit.play_until("finished").press("compare").press("send-challenge")
    else:
        assert visit.messages or visit.find("attempts")


def use_move(move):
    assert Move.read(str(move)) == move
    match = position("5h 5s X / 6c", jokers=True)
    try:
        match.play(move)
    except IllegalMoveError:
        assert match.move_count == 0


def use_match(match):
    assert Match.from_record(match.to_record()).view(0) == match.view(0)
    if match.turn is not None:
        match.play(bots.create("normal").choose(match.view(match.turn)))


def use_save(visit):
    if not visit.state.session:
        return
    look_at(visit, "menu", "rules", "rules", "scores", "log", "company", "house_rules")
    for action in "share", "close", "export", "review", "practise", "rematch":
        if visit.state.session and (action not in {"practise", "rematch"} or visit.can(action)):
            visit.controller.command(action, "1" if action in {"review", "practise"} else "")
            visit.settle()
    if visit.screen == "table" and visit.phase not in {"finished", "results"}:
        visit.move()
    use_settings(Visit("lang=en", visit.disk))


def use_settings(visit):
    look_at(visit, "house_rules", "more", "rules", "settings", "people")
    visit.press("records").press("export-backup").press("new-match")
    assert "damaged" not in Visit("lang=en", visit.disk).press("records").messages
    if visit.can("start"):
        visit.press("share").press("close").press("start")


def use_snapshots(message):
    if isinstance(message, Update):
        visit = Visit()
        state = visit.state
        for from_the_deal in True, False:
            session = TableSession(
                lambda deliver: deliver(message) or id, state.settings, from_the_deal=from_the_deal
            )
            visit.app.show("table", session)
            while state.session.pause() is not None and state.session.scene.coming:
                state.session.advance()
            look_at(visit, "menu", "scores", "log", "company")


def look_at(visit, *dialogs):
    for dialog in dialogs:
        visit.app.open(dialog)
        visit.controller.tree()
        visit.app.close()
