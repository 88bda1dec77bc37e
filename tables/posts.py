"""What a table owes its thread. Posts hold no names, and are worded when they go out."""

import msgspec
from msgspec import Struct

from engine import Event
from storage.outbox import PostRow
from storage.timers import Timer


class Post(Struct, kw_only=True, omit_defaults=True):
    events: list[Event] = []
    checkpoint: int | None = None
    """The position whose pictures it shows."""
    waiting: list[int] = []
    pings: dict[int, int] = {}
    """Seats to call to their turn, each with its revision then. A seat that has moved on is no longer pinged."""
    invited: list[int] = []
    """Seats that can plan ahead."""
    notify: list[int] = []
    """Users to ping for another reason than their turn."""
    reason: Timer = Timer.NEWS
    """What holds the `notify` pings over quiet hours."""
    turn: bool = False
    """It tells of moves."""
    until: float | None = None
    """A time that its text leads up to."""
    link: bool = False
    """It points to where the table now is."""
    call: bool = False
    """It exists only for its ping, and goes unsent without one."""
    calls: int = 0
    """How many calls the seat had had. If another has arrived since, this one is spare."""
    nudger: int | None = None
    offer: str = ""
    """The button that it carries: "resume", "rematch" or "seat:N"."""
    motion: str = ""
    """A vote that it invites."""
    lobby: bool = False
    """It brings the lobby's message up to date, or posts one if there is none."""
    channel: int | None = None
    """Another channel to go to."""
    dm: int | None = None
    """The user whose DM it goes to."""
    no_dm: bool = False
    """It came back from a closed DM."""

    @property
    def aside(self) -> bool:
        return bool(self.channel or self.dm)

    def encode(self) -> bytes:
        return msgspec.json.encode(self)


def decode_post(body: bytes) -> Post:
    return msgspec.json.decode(body, type=Post)


def decode_events(events: bytes) -> list[Event]:
    return msgspec.json.decode(events, type=list[Event])


def checkpoint_shown(row: PostRow) -> int | None:
    """Return the checkpoint whose pictures a stored post shows. Raises if the post cannot be read."""
    return decode_post(row.body).checkpoint
