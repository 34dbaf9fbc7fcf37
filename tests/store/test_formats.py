"""What each released format stored opens whole."""

import json

import pytest

from president import Match, Rules
from president.host.save import Save
from tests.visits import SmallDisk, Visit, fixture

PHASES = fixture("phases-v1")


class Interrupted(BaseException):
    pass


class DyingDisk(dict):
    """A disk whose page is closed at the `last` change."""

    def __init__(self, items, last):
        super().__init__(items)
        self.left = last

    def _count(self):
        self.left -= 1
        if self.left < 0:
            raise Interrupted

    def __setitem__(self, key, text):
        self._count()
        super().__setitem__(key, text)

    def pop(self, key, default=None):
        if key in self:
            self._count()
        return super().pop(key, default)


def hands_counted(visit):
    careers = visit.press("records").state.careers
    return {one.person.name: one.unaided.hands + one.aided.hands for one in careers}


@pytest.mark.parametrize("name", PHASES)
def test_a_match_of_format_1_goes_on_from_the_same_place(name):
    old = PHASES[name]
    visit = Visit(disk=dict(old["disk"]))
    for tab in visit, visit.reloaded():
        assert (tab.phase, tab.messages) == (old["phase"], "")
        assert " ".join(tab.state.sitting.scene.cards) == old["cards"]
    assert tab.save.match.scores == old["scores"]
    assert not [key for key in tab.disk if key.startswith(("match:", "hand:", "current"))]
    tab.play_until("results", "finished")


def test_a_hand_that_both_formats_have_recorded_counts_once():
    visit = Visit(disk=dict(PHASES["results"]["disk"])).press("open", "company").press("add-bot")
    assert len([key for key in visit.disk if "record:" in key]) == 2
    assert hands_counted(visit.press("close").leave()) == {"Åse": 1}


def test_a_daily_deal_of_format_1_is_not_dealt_again():
    disk = {key: text for key, text in PHASES["daily"]["disk"].items() if key != "current"}
    visit = Visit("daily=2026-12-24", disk)
    visit.press("pick-lone").press("pick", saying="Åse").press("start")
    assert visit.save.id == json.loads(PHASES["daily"]["disk"]["match:slot"])["save"]["id"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_device_opens_whole(version):
    visit = Visit("lang=en", fixture(f"storage-v{version}"))
    assert visit.people_seated == ["Åse", "Per"]
    assert visit.state.settings.house_rules["Hytta"].rules == Rules.preset("boms")
    assert hands_counted(visit) == {"Åse": 2, "Per": 2}
    assert visit.press("new-match").press("sheet").state.sheet.scores == (1, 0, 2)
    assert [person.name for person in visit.state.sheet.players] == ["Åse", "Per", "Kari"]
    save = visit.press("new-match").press("resume").save
    file = Save.from_dict(fixture("match-v1"))
    assert save.match.record().hands[:2] == file.match.record().hands[:2]
    assert (save.house, save.manners, save.notes) == (file.house, file.manners, file.notes)
    assert visit.messages == ""


def test_a_match_file_of_format_1_keeps_its_record():
    data = fixture("match-v1")
    record = Save.from_dict(data, check_all=True).match.to_record()
    for hand in data["record"]["hands"]:
        del hand["aided"], hand["away"]
    assert record == Match.from_record(data["record"]).to_record()


def test_a_match_file_and_a_record_of_format_2_open_whole():
    data, record = fixture("match-v2"), fixture("record-v2")
    save = Save.from_dict(data, check_all=True)
    assert (save.to_dict(), save.match.to_record()) == (data, record)
    assert Match.from_record(record, check_all=True).to_record() == record


@pytest.mark.parametrize("version", [1, 2])
def test_a_backup_opens_whole(version):
    visit = Visit().open_file(fixture(f"backup-v{version}"))
    settings = visit.state.settings
    assert (settings.lang, settings.house_rules["Hytta"].rules) == ("nb", Rules.preset("boms"))
    assert hands_counted(visit) == {"Åse": 2, "Per": 2}


def test_the_numbered_players_of_both_languages_become_one_person():
    disk = fixture("storage-v1")
    key = next(key for key in disk if key.startswith("record:"))
    for name in "Player 2", "Spiller 2":
        page = json.loads(disk[key]) | {"id": name, "people": [1]}
        page["players"][1] = name
        disk[f"record:{name}:0"] = json.dumps(page)
    assert hands_counted(Visit("lang=en", disk))["Player 2"] == 4


def test_old_records_follow_a_person_through_a_new_name():
    visit = Visit("lang=en", fixture("storage-v1")).press("records").press("edit-person")
    visit.fill("draft.rename", "Bestemor").press("rename").press("close").press("new-match")
    visit.seat("Åse")
    assert hands_counted(Visit("lang=en", visit.disk)) == {"Bestemor": 2, "Per": 2, "Åse": 0}


def test_a_move_to_format_2_that_is_cut_off_anywhere_loses_nothing():
    whole, cut_offs = Visit(disk=fixture("storage-v1")), 0
    for last in range(100):
        disk = DyingDisk(fixture("storage-v1"), last)
        try:
            Visit(disk=disk)
            break
        except Interrupted:
            cut_offs += 1
        visit = Visit("lang=en", dict(disk))
        assert hands_counted(visit) == {"Åse": 2, "Per": 2}
        visit.press("new-match").press("resume")
        assert (visit.messages, visit.save.match.to_record()) == ("", whole.save.match.to_record())
    assert cut_offs > 8


@pytest.mark.parametrize("spare", [0, 100, 1500, 3000])
def test_a_move_to_format_2_that_finds_no_room_loses_nothing(spare):
    old = fixture("storage-v1")
    disk = SmallDisk(sum(len(key + text) for key, text in old.items()) + spare, old)
    visit = Visit(disk=disk).move()
    assert ("kan ikke lagre" in visit.messages, old.items() <= disk.items()) == (True, True)
    disk.room = 1_000_000
    assert (
        Visit(disk=disk).save.match.to_record()
        == Save.from_dict(fixture("match-v1")).match.to_record()
    )


def test_a_tab_of_the_first_release_is_told_to_step_back_and_reaches_none_of_the_new_keys():
    disk = fixture("storage-v1") | {"owner:slot": "the old tab"}
    visit = Visit(disk=disk).move()
    assert disk["owner:slot"] != "the old tab"
    ours = {key: text for key, text in disk.items() if key.startswith("v2:")}
    # The worst that it could do: write its own copy again, or erase all that it knows of.
    for theirs in fixture("storage-v1"), {}:
        again = Visit(disk=theirs | ours)
        assert (again.cards, again.save.to_dict()) == (visit.cards, visit.save.to_dict())


def test_a_match_of_format_1_outlives_a_damaged_earlier_hand():
    visit = Visit("lang=en", fixture("storage-v1") | {"hand:slot:1": "{"}).press("resume")
    assert "1 earlier hand was damaged" in visit.messages
    assert visit.save.match.scores == Save.from_dict(fixture("match-v1")).match.scores
