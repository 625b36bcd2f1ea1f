"""Why the service may turn a request down. A game's rules have their own `Refused`."""

from bugbox.data.records import Place, Session


class SessionError(Exception):
    """Nothing was played."""


class Over(SessionError):
    """The session has ended, or never was."""

    def __init__(self, session: Session | None = None) -> None:
        self.session = session


class Damaged(Over):
    """The session's stored data can't be read."""


class Elsewhere(SessionError):
    """The actor is not where the session is."""

    def __init__(self, session: Session, at: Place) -> None:
        self.session, self.at = session, at


class Barred(SessionError):
    def __init__(self, until: float) -> None:
        self.until = until


class NotAHost(SessionError):
    """The server lets only some people open drives and cups."""


class GuestsOff(SessionError):
    """The server allows no guests."""


class ChallengeIsOpen(SessionError):
    """This person has an open challenge in the channel already."""

    def __init__(self, session: Session) -> None:
        self.session = session


class StaleVersion(SessionError):
    """The session has changed since the request was made."""


class PlaceTaken(SessionError):
    def __init__(self, running: Session) -> None:
        self.running = running


class GuestSeated(SessionError):
    """This guest has a seat in it already."""

    def __init__(self, name: str) -> None:
        self.name = name


class TooManySeats(SessionError):
    """So many have come and gone that the session takes no more guests or computers."""
