import re
from string import Formatter

import discord
import pytest

from bugbox.bot.bugball.parsing import direction_words
from bugbox.bot.chat.translator import CHOICE, DESCRIPTION, NAME, Translator, with_local_commands
from bugbox.language import ENGLISH, LANGUAGES, _, catalogue, speaking
from scripts import translations
from scripts.translations import COMMANDS
from tests.bot.club import alts_of, ids_of, labels_of, parts, private
from tests.bot.playing import due, first_choice, roll_out

TRANSLATED = pytest.mark.parametrize("language", [language for language in LANGUAGES if language != ENGLISH])
LOCALES = {"nb": discord.Locale.norwegian, "fi": discord.Locale.finnish}
# By the longest English text that has the limit: a form's title or label, a button or option, a sentence.
LIMITS = {20: 45, 60: 100, 1000: 1000}


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def messages(catalog):
    return {(message.context, *forms(message.id)): message for message in catalog if message.id}


@pytest.fixture(scope="module")
def wanted():
    return messages(translations.template())


@TRANSLATED
def test_nothing_is_missing_or_stale(language, wanted):
    found = messages(translations.read(language))
    assert found.keys() == wanted.keys(), "run: python -m scripts.translations"
    assert [key for key, message in found.items() if message.fuzzy or not all(forms(message.string))] == []


@TRANSLATED
def test_translations_keep_their_fields_commands_and_limits(language):
    for message in messages(translations.read(language)).values():
        english = forms(message.id)[-1]
        for text in forms(message.string):
            assert fields(english) - {"count"} <= fields(text) <= fields(english), text
            assert sorted(re.findall("`/.*?`", text)) == sorted(re.findall("`/.*?`", english)), text
            assert text.count("**") % 2 == 0, text
            if message.context == NAME:
                assert re.fullmatch(r"[\w-]{1,32}", text)
                assert text == text.lower()
            limit = next(limit for longest, limit in LIMITS.items() if len(english) <= longest)
            assert len(text) <= (100 if message.context in (DESCRIPTION, CHOICE) else limit), text


@TRANSLATED
def test_translated_names_stay_distinct_and_commands_fit(language):
    def check(commands):
        names = [catalogue(language).pgettext(NAME, getattr(one, "display_name", one.name)) for one in commands]
        assert len(set(names)) == len(names), names
        for command in commands:
            check(getattr(command, "commands", None) or getattr(command, "parameters", ()))

    check(COMMANDS)
    for command in COMMANDS:
        texts = list(translations.command_texts([command]))
        assert sum(max(len(text), len(catalogue(language).pgettext(context, text))) for context, text in texts) < 8000


def test_every_command_that_a_text_names_exists(wanted):
    known = {one.qualified_name for command in COMMANDS for one in getattr(command, "commands", [command])}
    named = {name for _context, *texts in wanted for text in texts for name in re.findall("`/(.*?)`", text)}
    assert named
    assert named <= known


@TRANSLATED
def test_eight_directions_have_words_of_their_own(language):
    with speaking(language):
        words = {word: bearing for word, bearing in direction_words().items() if word.isalpha()}
    assert set(words.values()) == set(range(0, 360, 45))


@TRANSLATED
async def test_commands_are_registered_with_their_translations(club, language):
    payload = await club.bot.tree.get_command("game").get_translated_payload(club.bot.tree, Translator())
    locale = LOCALES[language]
    [show] = [option for option in payload["options"] if option["name"] == "show"]
    local = f"`/{payload['name_localizations'][locale.value]} {show['name_localizations'][locale.value]}`"
    assert local != "`/game show`"
    assert with_local_commands("`/game show`", locale) == local


async def test_boards_speak_the_channels_language_and_private_replies_the_players(club, monkeypatch):
    monkeypatch.setattr(
        club.bot.parts.answering,
        "language_for",
        lambda interaction: "nb" if interaction.user.id == club.ada.id else "fi",
    )
    await club.slash(club.ada, "beetle start")
    with speaking("nb"):
        assert _("Add guest") in labels_of(club.board())
    with speaking("fi"):
        assert private(await club.tap(club.ben, "computer")) == _("You're not in this game. Tap Join to take a seat.")
    await club.choose(club.admin, "language", "en", (await club.slash(club.admin, "settings")).response)
    assert "Add guest" in labels_of(club.board())


@pytest.mark.parametrize("language", [pytest.param(one, marks=pytest.mark.bot(language=one)) for one in ("nb", "fi")])
async def test_both_games_and_every_shared_command_work_in_the_language(club, language):
    await club.slash(club.ada, "bugball start")
    await club.tap(club.ben, ids_of(club.board(), "join")[1])
    for _step in range(22):
        await club.tap(due(club), first_choice(club.board()))
    assert "field" not in alts_of(club.board())[0]
    await club.slash(club.ada, "bugball resign")
    await club.slash(club.ada, "beetle start", pace="quick", wins=1)
    await club.slash(club.ada, "beetle options", roll_again=True)
    for who, verb in ((club.ben, "join"), (club.ada, "round")):
        await club.tap(who, verb)
    await roll_out(club)
    with speaking(language):
        assert _("Rematch") != "Rematch"
        assert labels_of(club.board()) == [_("Rematch"), _("My album"), _("How it went")]
    for command in ("help", "rules", "settings", "forget-me", "game replay", "stats", "leaderboard"):
        assert (await club.slash(club.admin, command)).response.components
    assert parts(club.messages()[-1], 12)
