"""What a table owes its thread. Posts name seats, never people, and are worded when they go out."""

import msgspec
from msgspec import Struct

from engine import Event


class Post(Struct, kw_only=True, omit_defaults=True):
    events: list[Event] = []
    checkpoint: int | None = None
    """The position whose pictures it shows."""
    waiting: list[int] = []
    pings: list[int] = []
    motion: str = ""
    """A vote that it invites."""
    lobby: bool = False
    """It is no new message: it brings the lobby's up to date."""

    def encode(self) -> bytes:
        return msgspec.json.encode(self)


def decode_post(body: bytes) -> Post:
    return msgspec.json.decode(body, type=Post)


def decode_events(events: bytes) -> list[Event]:
    return msgspec.json.decode(events, type=list[Event])
