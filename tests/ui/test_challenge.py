import json
import random
from functools import cache

import pytest

from president import bots
from president.engine.rules import PRESETS
from president.host.kinds import challenge
from president.protocol.challenge import CHALLENGE_VERSION, read_code, sealed, write_code
from president.protocol.json_text import with_version
from president.protocol.seats import FACES, Person
from president.table.status import Phase
from tests.sessions import act, new_save, sit
from tests.visits import FIXTURES, Visit, known, nodes

DAMAGED = "That challenge link is damaged or cut short. Ask for it to be sent again."


def opened(link, visit=None):
    visit = visit or Visit()
    visit.controller.follow_fragment("#" + link.partition("#")[2])
    return visit.settle()


def played(query="seed=5&bots=easy", hands=1):
    visit = Visit(query).press("start").play_until("results")
    for _ in range(hands - 1):
        visit.press("continue").play_until("results")
    return visit


def link_from(visit, name="Eva"):
    visit.press("challenge-friend").fill("signature", name)
    return visit.app.dialog.link


@cache
def a_link():
    return link_from(played())


def pass_whenever_possible(visit):
    while visit.phase != "finished":
        visit.press("pass") if visit.can("pass") else visit.move()
    return visit


@pytest.mark.parametrize(
    ("query", "hands"),
    [
        ("seed=5&bots=easy", 1),
        ("seed=6&players=5&seats=3&bots=easy,normal&cast=cat,dog&preset=tournament&target=none", 3),
        ("seed=7&players=3&bots=expert&preset=advanced&target=none", 2),
    ],
)
def test_the_same_moves_meet_the_same_cards_and_the_same_replies(query, hands):
    sender = played(query, hands)
    friend = opened(link_from(sender)).press("take-challenge").reloaded().play_until("finished")
    ours, theirs = (visit.save.match for visit in (sender, friend))
    assert theirs.hand_record(theirs.hand_number).moves == ours.hand_record(hands).moves
    assert (friend.messages, "It’s a tie!" in friend.text) == ("", True)
    assert "different ways" not in friend.press("compare").text
    assert friend.press("close").press("review").app.screens[1].review


def test_a_challenge_is_played_unseen_set_side_by_side_and_sent_back():
    sender = played()
    link = link_from(sender)
    friend = opened(link).reloaded()
    assert "Eva challenges you" in friend.text
    assert not friend.find("chip")
    preview = friend.app.screen.preview
    assert (preview.cards, preview.attempts[0].turns) == ((), ())
    friend.press("pick-solo").add_person("Per").press("take-challenge")
    friend.controller.command("compare")
    assert not friend.settle().dialog

    assert "Eva wins the challenge" in pass_whenever_possible(friend).text
    assert f"faces/{sender.save.seats[0].face}.svg" in json.dumps(friend.find("crowned"))
    friend.press("compare")
    both = friend.texts("attempts")
    assert "Here you went different ways" in friend.text
    assert "Per Last" in friend.text
    answer = friend.press("send-challenge").press("copy-link").device.copied[0]
    assert "and I came last" in answer

    back = opened(answer, sender).reloaded()
    assert back.texts("attempts") == both
    assert not back.can("send-challenge")
    assert back.press("new-match").press("resume").phase == "results"
    assert not any(friend.hands().values())


def test_a_second_try_is_marked_and_the_first_can_still_be_sent():
    friend = opened(a_link()).press("take-challenge").move().leave()
    slot = friend.state.data.matches.unfinished()[0].slot
    assert "seen these cards" not in opened(a_link(), friend).text
    assert friend.press("take-challenge", saying="Continue").app.lobby.slot == slot
    first = pass_whenever_possible(friend).press("compare").app.dialog.preview.code
    opened(a_link(), friend).press("take-challenge", saying="Play again")
    assert "not the first try" in pass_whenever_possible(friend).press("compare").text
    assert opened(a_link(), friend).press("challenge").app.screen.preview.code == first
    assert friend.can("send-challenge")


def test_giving_up_and_ones_own_challenge_count_as_having_seen_the_cards():
    friend = opened(a_link()).press("take-challenge").leave().press("discard").press("confirm")
    sender = played()
    for visit in friend, sender:
        opened(link_from(sender) if visit is sender else a_link(), visit)
        assert "You have seen these cards before." in visit.text
        assert not visit.press("take-challenge").save.first_try


def test_reading_two_others_answer_counts_as_having_seen_the_cards():
    friend = opened(a_link()).press("take-challenge").play_until("finished").press("compare")
    onlooker = opened(friend.press("send-challenge").app.dialog.link, Visit().seat("Per"))
    assert "You" not in onlooker.reloaded().texts("attempts")[0].partition("You both")[0]
    assert "You have seen these cards before." in opened(a_link(), onlooker).text
    assert not onlooker.press("take-challenge").save.first_try


def test_an_answer_follows_a_merge_and_goes_with_its_person():
    visit = opened(a_link(), Visit().seat("Per")).press("take-challenge").play_until("finished")
    opened(a_link(), visit).press("pick-solo").add_person("Peer").press("take-challenge").leave()
    people = visit.state.people
    people.merge(known(people, "Peer"), per := known(people, "Per"))
    assert opened(a_link(), visit).can("challenge")
    visit.press("new-match").press("records").press("open", "people").press("edit-person", per.id)
    assert "Per" not in visit.press("remove-person").press("confirm").disk.get("v3:challenges", "")


def test_a_typed_signature_outlasts_a_reload():
    visit = Visit("seed=5&bots=easy").seat("Åse").press("start").play_until("results")
    link = link_from(visit, "Mum")
    assert visit.reloaded().app.dialog.link == link


def test_help_is_owned_up_to():
    visit = Visit("seed=5&bots=easy").press("start").press("hint").play_until("results")
    assert "(with help)" in opened(link_from(visit)).text


def test_only_a_hand_played_alone_against_bots_can_be_sent():
    assert not played("seed=5&humans=2&bots=greedy").can("challenge-friend")
    visit = Visit("seed=5&bots=greedy").press("start").press("menu").press("open", "company")
    visit.hold(0, "easy").press("close").press("close")
    assert (visit.phase, visit.can("challenge-friend")) == ("results", False)


def test_a_level_changed_after_the_hand_is_not_the_one_that_is_sent():
    visit = played().press("open", "company").hold(1, "expert").press("close")
    assert {bot.level for bot in read_code(link_from(visit)).bots if bot} == {"easy"}


@pytest.mark.parametrize("name", ["<img src=x>", "{place} {0}", "Eva\u202e\n#c=", "x" * 200, ""])
def test_a_name_stays_text(name):
    challenge = read_code(a_link())
    forged = challenge._replace(attempts=(challenge.attempts[0]._replace(name=name),))
    friend = opened("#c=" + write_code(forged))
    tidied = {"Eva\u202e\n#c=": "Eva #c=", "x" * 200: "x" * 23 + "…", "": "A friend"}.get(
        name, name
    )
    assert f"{tidied} challenges you" in friend.text
    assert all(node["data"]["attrs"].get("src") != "x" for node in nodes(friend.tree))
    assert f"{tidied} came" in friend.press("take-challenge").play_until("finished").text


def test_a_link_survives_what_mail_does_to_it():
    link = a_link()
    assert read_code(f"{link[:90]}\n {link[90:200]}%20{link[200:]}).") == read_code(link)


def test_a_link_that_is_cut_or_changed_anywhere_says_so():
    link, visit, dice = a_link(), Visit(), random.Random(1)
    start = link.index("#c=") + 3
    for at in range(start, len(link) - 9):  # the last letter before the checksum has spare bits
        other = dice.choice([letter for letter in "Ab3_-é<" if letter != link[at]])
        for broken in link[:at], link[:at] + other + link[at + 1 :]:
            with pytest.raises(ValueError, match="challenge"):
                read_code(broken)
    assert (opened(link[:-20], visit).messages, visit.screen) == (DAMAGED, "start")


@pytest.mark.parametrize(
    "change",
    [
        {"attempts": []},
        {"bots": [None] * 4},
        {"dealer": 9},
        {"deal": ["Ah", "Ah", "2c", "3c"]},
        {"order": [0, 0, 1, 2]},
        {"rules": {"decks": 2, "target": 1}},
        {"seeds": [0]},
        {"place": 7},
        {"moves": "pass"},
    ],
)
def test_a_forged_challenge_that_could_not_have_been_played_is_damaged(change):
    data = with_version(read_code(a_link()), CHALLENGE_VERSION)
    (data if change.keys() <= data.keys() else data["attempts"][0]).update(change)
    assert opened("#c=" + sealed(json.dumps(data).encode())).messages == DAMAGED


def test_a_newer_challenge_says_so_and_a_huge_one_is_not_unpacked():
    assert "newer release" in opened("#c=" + sealed(b'{"version":3}')).messages
    with pytest.raises(ValueError, match="too long"):
        read_code(sealed(b" " * 3_000_000))


@pytest.mark.parametrize("version", range(1, CHALLENGE_VERSION + 1))
def test_a_link_of_each_version_is_played_and_answered(version):
    visit = opened((FIXTURES / f"challenge-v{version}.txt").read_text()).press("take-challenge")
    assert visit.play_until("finished").reloaded().press("compare").dialog == "side-by-side"


def play_lowest(session):
    while session.save.match.turn is not None:
        act(session)
    return session.save.match.hand_record(session.save.match.hand_number).moves


@pytest.mark.parametrize("seed", [*range(24), 48])
def test_the_same_moves_get_the_same_replies_in_every_hand_of_a_match(seed):
    chance = random.Random(seed)
    table = {
        "players": chance.randint(3, 5),
        "preset": chance.choice(list(PRESETS)),
        "bots": ",".join(chance.choices(bots.LEVELS, k=4)),
        "cast": ",".join(["wolf", *chance.sample(FACES[4:], 3)]),  # the wolf reads the scores
        **chance.choice([{"target": 4}, {"target": "none", "hands": 3}]),
    }
    session = sit(new_save(seed=seed, **({} if seed == 48 else table)))
    while session.phase is not Phase.FINISHED and session.save.match.hand_number <= 4:
        moves, save = play_lowest(session), session.save
        sent = read_code(write_code(challenge.of(save)))
        assert play_lowest(sit(challenge.begin(sent, Person("friend", None, "fox")))) == moves
        act(session)


def test_an_unfinished_challenge_is_listed_as_one():
    visit = opened(link_from(played(hands=2))).press("take-challenge").leave()
    assert visit.unfinished()[0].endswith("A challenge")
