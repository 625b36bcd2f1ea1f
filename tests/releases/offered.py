"""What this checkout offers to players, hosts and scripts, in the form that a release's folder keeps."""

import json
from pathlib import Path

import click

from bugbox.bot.cli.main import bugbox as command_line

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/scenes.json"))
_KEPT = ("type", "required", "min_value", "max_value", "min_length", "max_length", "autocomplete")


async def slash_commands(bot):
    """Each command, option and choice by its path, with its names in every language."""
    found = {}

    def visit(path, part):
        path = f"{path} {part['name']}".strip()
        found[path] = {key: part[key] for key in _KEPT if key in part}
        found[path]["names"] = part.get("name_localizations", {})
        found.update({f"{path}={choice['value']}": {} for choice in part.get("choices", ())})
        for option in part.get("options", ()):
            visit(path, option)

    for command in bot.tree.get_commands():
        visit("", await command.get_translated_payload(bot.tree, bot.tree.translator))
    return json.loads(json.dumps(found))


def flags(command=command_line, path="bugbox"):
    """Each command, flag and choice of the command line by its path."""
    found = {path: {}}
    for parameter in command.params:
        default = parameter.default if isinstance(parameter.default, str | int) else None
        bounds = {key: getattr(parameter.type, key) for key in ("min", "max") if hasattr(parameter.type, key)}
        for name in parameter.opts:
            found[f"{path} {name}"] = {"required": parameter.required, "default": default, **bounds}
            found.update({f"{path} {name}={choice}": {} for choice in getattr(parameter.type, "choices", ())})
    if isinstance(command, click.Group):
        for name, child in command.commands.items():
            found |= flags(child, f"{path} {name}")
    return found
