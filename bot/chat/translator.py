"""Command names, descriptions and choices in each player's language."""

import re

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bugbox.language import ENGLISH, catalogue, language_of

NAME, DESCRIPTION, CHOICE = "command name", "command description", "command choice"
_COMMAND = re.compile(r"(?<=`/)[a-z -]+(?=`)")
_CONTEXTS = {
    Location.command_name: NAME,
    Location.group_name: NAME,
    Location.parameter_name: NAME,
    Location.choice_name: CHOICE,
}


def context_of(location: Location) -> str:
    return _CONTEXTS.get(location, DESCRIPTION)


def with_local_commands(text: str, locale: discord.Locale) -> str:
    """Commands such as `/game show`, as they are called in this person's own Discord."""
    names = catalogue(language_of(locale.value))
    return _COMMAND.sub(lambda found: " ".join(names.pgettext(NAME, word) for word in found[0].split()), text)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        if language == ENGLISH:
            return None
        return catalogue(language).pgettext(context_of(context.location), string.message)
