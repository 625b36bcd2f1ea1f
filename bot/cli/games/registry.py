"""The games that `referee` and `simulate` know."""

from bugbox.bot.cli.games import beetle, bugball, drive

TOOLS = {"beetle": beetle.TOOLS, "bugball": bugball.TOOLS, "drive": drive.TOOLS}
