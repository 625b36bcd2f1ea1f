"""Finding a channel's finished games, for replays and rematches."""

from bugbox.bot.chat.taps import UnknownTap
from bugbox.bot.chat.words import Notice
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Place, Session, Status
from bugbox.language import _

_MENU_LENGTH = 25


async def finished_here(database: Database, place: Place) -> list[Session]:
    """The channel's latest finished games, newest first. Raises a `Notice` if there are none."""
    if finished := await sessions.finished_in(database, place, _MENU_LENGTH):
        return finished
    raise Notice(_("No game has been finished in this channel yet."))


async def finished_session(database: Database, place: Place, session_id: int | None) -> Session:
    """Load the finished session that a button names. One from another channel is refused."""
    session = None if session_id is None else await sessions.load(database, session_id)
    if not session or session.status is not Status.FINISHED or session.place.channel_id != place.channel_id:
        raise UnknownTap
    return session
