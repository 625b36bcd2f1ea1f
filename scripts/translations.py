"""Bring the .po files up to date with the source: python -m scripts.translations [NEW_LANGUAGE]"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po
from discord import app_commands

from bugbox.bot.chat.translator import CHOICE, DESCRIPTION, NAME
from bugbox.bot.client import Bugbox
from scripts.layout import PARTS, ROOT

LOCALES = ROOT / "bugbox" / "locales"
COMMANDS = Bugbox(Path("never-opened.db")).tree.get_commands()


def command_texts(commands=COMMANDS):
    """The context and text of everything that Discord shows about the commands."""
    for command in commands:
        yield from ((NAME, command.name), (DESCRIPTION, command.description))
        if isinstance(command, app_commands.Group):
            yield from command_texts(command.commands)
            continue
        for option in command.parameters:
            yield from ((NAME, option.display_name), (DESCRIPTION, option.description))
            yield from ((CHOICE, choice.name) for choice in option.choices)


def template():
    catalog = Catalog(project="Bugbox")
    for part in PARTS:
        for file, _line, message, _comments, context in extract_from_dir(ROOT / part, keywords=DEFAULT_KEYWORDS):
            catalog.add(message, locations=[(f"{part}/{file}", None)], context=context)
    for context, text in command_texts():
        catalog.add(text, context=context)
    return catalog


def read(language):
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file, locale=language)


def update(language):
    path = LOCALES / f"{language}.po"
    catalog = read(language) if path.exists() else Catalog(language, project="Bugbox", fuzzy=False)
    catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=120, ignore_obsolete=True, include_lineno=False)
    missing = sum(not all(message.string if message.pluralizable else [message.string]) for message in catalog)
    print(f"{path.name}: {missing} to translate")


if __name__ == "__main__":
    for language in {path.stem for path in LOCALES.glob("*.po")} | set(sys.argv[1:]):
        update(language)
