"""The pages of /help."""

from bugbox.bot.chat.pages import page_asked, page_of
from bugbox.bot.chat.screen import MENU, Button, Screen, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import lines
from bugbox.bot.features.forget import privacy_notice
from bugbox.language import _

HELP = MENU._replace(verb="help")


def help_page(tap: Tap, way_out: Button) -> Screen:
    commands = _(
        "`/play` opens the menu, and is the only command that you need.\n"
        "`/game show` brings the board back, and `/game replay` shows a finished game.\n"
        "`/game join`, `/game leave` and `/game end` do what they say.\n"
        "`/beetle start` and `/bugball start` have more options.\n"
        "`/beetle drive` and `/bugball cup` are for a whole room, now or at a set time.\n"
        "`/puzzle` is today's puzzle, and `/album` shows what you have collected."
    )
    onward = "-# " + _("The next page says what I store about you.")
    page = page_of([lines(commands, onward), privacy_notice()], page_asked(tap))
    this = tap._replace(argument=tap.argument.partition(".")[0])
    return Screen([lines(page.heading(_("Help")), *page.items), row(*page.buttons(this), way_out)])
