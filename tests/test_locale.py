import ast
import gettext
from string import Formatter

import messages
import pytest
from babel.messages.pofile import read_po

import catalogues
from president import locale
from president.bots.hints import Why
from president.engine.cards import Card
from president.engine.rules import CHOICES, PRESETS
from president.locale.cards import card_name, group_name
from president.locale.names import PRESET_WORDS
from president.locale.rules import RULE_WORDS
from president.ui.shared.reasons import REASONS


@pytest.fixture
def norwegian():
    locale.use("nb")
    yield
    locale.use("en")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted(locale.LANGUAGES.keys() - {"en"}))
def test_what_is_translated_has_the_same_blanks(language):
    for message in catalogue_of(language):
        if message.id and not message.fuzzy:
            allowed = set().union(*map(blanks, forms(message.id)))
            assert all(blanks(form) <= allowed for form in forms(message.string)), message.id


def catalogue_of(language):
    with messages.catalogue_file(language).open("rb") as file:
        return read_po(file)


def test_norwegian_is_whole():
    catalogue = catalogue_of("nb")
    wanted = [message for message in messages.extracted() if message.id]
    assert len(wanted) == len(catalogue), "run scripts/messages.py"
    for message in wanted:
        found = catalogue.get(message.id, message.context)
        assert found, message.id
        assert not found.fuzzy, message.id
        for english, translated in zip(forms(message.id), forms(found.string), strict=True):
            assert translated, english
            assert blanks(translated) == blanks(english), english


@pytest.mark.parametrize(
    ("rule", "none", "is_written"), [("(n != 1)", "many", False), ("(n > 1)", "one", True)]
)
def test_only_an_unusual_plural_rule_is_compiled(tmp_path, monkeypatch, rule, none, is_written):
    source = tmp_path / "xx" / "LC_MESSAGES" / "president.po"
    source.parent.mkdir(parents=True)
    source.write_text(
        f'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural={rule};\\n"\n\n'
        'msgid "card"\nmsgid_plural "cards"\nmsgstr[0] "one"\nmsgstr[1] "many"\n'
    )
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    [compiled] = catalogues.compile_catalogues()
    with compiled.open("rb") as file:
        words = gettext.GNUTranslations(file)
    assert [words.ngettext("card", "cards", count) for count in range(3)] == [none, "one", "many"]
    assert ("plural-forms" in words.info()) == is_written


def test_every_reason_for_a_hint_has_its_words():
    assert REASONS.keys() == set(Why)


def test_every_rule_and_preset_has_its_words():
    assert (RULE_WORDS.keys(), PRESET_WORDS.keys()) == (CHOICES.keys(), PRESETS.keys())
    for rule, (_default, *others) in CHOICES.items():
        words = RULE_WORDS[rule]
        assert set(others) <= words.sentences.keys()
        assert set(words.labels or (False, True)) == set(CHOICES[rule])


@pytest.mark.parametrize(
    ("tag", "language"),
    [("nb-NO", "nb"), ("no", "nb"), ("NN", "nb"), ("en-US", "en"), ("nl", None)],
)
def test_the_browsers_language(tag, language):
    assert locale.language_of(tag) == language


@pytest.mark.usefixtures("norwegian")
def test_cards_are_spoken_in_norwegian():
    assert card_name(Card("Qh")) == "hjerter dame"
    assert [group_name("A", 1), group_name("9", 3)] == ["et ess", "tre niere"]


def test_no_message_hides_in_an_f_string_where_the_catalogues_would_miss_it():
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in messages.PACKAGE.rglob("*.py")
        for text in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in {"_", "ngettext"}
        if isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []
