"""The kinds of post that a table can owe. Posts hold no players' names, and are worded when they go out.

In every kind, `notify` lists the users to ping for another reason than their turn.
"""

from typing import ClassVar, get_args

import msgspec
from msgspec import Struct

from engine import Event
from storage.outbox import PostKind, PostRow
from storage.timers import TimerKind
from storage.votes import Motion


class TurnPost(Struct, kw_only=True, omit_defaults=True):
    """A turn post tells what has happened in the game, and whose turn it is."""

    kind: ClassVar = PostKind.TURN
    events: list[Event] = []
    checkpoint: int | None = None
    """The post shows this checkpoint's pictures."""
    turns: list[Event] = []
    """These were played after the checkpoint and in the same transaction, as plans are."""
    waiting: list[int] = []
    pings: dict[int, int] = {}
    """This maps each seat to be pinged to its revision. A seat that has moved on since is not pinged."""
    invited: list[int] = []
    """These seats can plan ahead."""
    notify: list[int] = []
    routine: bool = False
    """The post tells only of moves, so a quiet server may go without it."""
    undone: int | None = None
    """The post tells that this seat has taken its turn back."""
    added: bool = False
    """Its turns have been added to the phase's message, and this is the rest."""
    game_over: bool = False

    @property
    def tells_turns(self) -> bool:
        return (self.routine or self.undone is not None) and not self.added

    @property
    def calls_someone(self) -> bool:
        return bool(self.pings or self.notify)

    @property
    def is_only_a_call(self) -> bool:
        return not self.events and self.checkpoint is None and not self.tells_turns


class ResumeOffer(Struct, tag_field="kind", tag="resume"):
    """The players are offered a button that resumes the game."""


class SeatOffer(Struct, tag_field="kind", tag="seat"):
    """Anyone is offered a button that asks for an open seat, and the players one that gives it to a computer."""

    seat: int


class RetryOffer(Struct, tag_field="kind", tag="retry"):
    """A solo player is offered a button that tries the game again."""


class Signature(Struct):
    """This names an organiser. They need have no seat, so theirs is the one name that a post holds."""

    user_id: int
    name: str


class Notice(Struct, omit_defaults=True):
    """A notice is one line of news about the table."""

    kind: ClassVar = PostKind.NOTICE
    event: Event
    notify: list[int] = []
    until: float | None = None
    """The line ends with this time."""
    offer: ResumeOffer | SeatOffer | RetryOffer | None = None
    organiser: Signature | None = None
    """This organiser did what the event tells, and its text leaves out the subject."""

    @property
    def unsigned(self) -> Event:
        """Return the event as it reads without the name of any organiser."""
        if self.organiser:
            return Event(f"An organiser {self.event.text}")
        return self.event


class Ballot(Struct, omit_defaults=True):
    """A ballot invites the players to vote for a motion."""

    kind: ClassVar = PostKind.BALLOT
    event: Event
    motion: Motion
    notify: list[int] = []
    accepted: bool = False
    """The newcomer has accepted the seat, so only the players have anything to press."""


class MovedNotice(Struct):
    """This notice tells the channel that a table has left where the table has gone."""

    kind: ClassVar = PostKind.MOVED
    channel_id: int


class CutOffNotice(Struct, omit_defaults=True):
    """This notice tells the players, outside the table's thread, that the thread cannot be written to."""

    kind: ClassVar = PostKind.CUT_OFF
    text: str
    channel_id: int
    notify: list[int] = []


class Ping(Struct, kw_only=True, omit_defaults=True):
    """A ping is a post for one person. It goes to the table's channel, unless a DM or another channel is named."""

    dm_user_id: int | None = None
    channel_id: int | None = None
    dm_refused: bool = False
    """The post has come back from a closed DM."""


class Reminder(Ping, kw_only=True):
    """A reminder tells a player that the game is waiting on them."""

    kind: ClassVar = PostKind.REMINDER
    seat: int
    revision: int
    pings_sent: int
    """The seat had had this many pings. If another has arrived since, this one is spare."""
    nudger: int | None = None
    """This seat's player asked for the reminder."""


class NewsPing(Ping, kw_only=True):
    """A news ping stands in for a ping that could not go with its post, because of quiet hours or a wish for DMs."""

    kind: ClassVar = PostKind.NEWS_PING
    user_id: int
    subject: TimerKind
    text: str


class LobbyUpdate(Struct):
    """A lobby update brings the lobby's message up to date, or posts that message if there is none."""

    kind: ClassVar = PostKind.LOBBY


Announcement = TurnPost | Notice | Ballot | CutOffNotice
"""These posts are for the whole table, and have a `notify` list."""
Post = Announcement | MovedNotice | Reminder | NewsPing | LobbyUpdate

_STRUCTS: dict[PostKind, type[Post]] = {struct.kind: struct for struct in get_args(Post)}


def is_urgent(kind: str) -> bool:
    """Pings can wait behind other tables' posts, and nothing else can."""
    return kind not in (PostKind.REMINDER, PostKind.NEWS_PING)


def dm_recipient(post: Post) -> int | None:
    if isinstance(post, Ping):
        return post.dm_user_id
    return None


def other_channel(post: Post) -> int | None:
    """Return the channel that the post goes to in place of the table's."""
    if isinstance(post, Ping | MovedNotice | CutOffNotice):
        return post.channel_id
    return None


def is_aside(post: Post) -> bool:
    """Return whether the post goes elsewhere than the table's channel."""
    return bool(dm_recipient(post) or other_channel(post))


def encode_post(post: Post) -> bytes:
    return msgspec.json.encode(post)


def decode_post(row: PostRow) -> Post:
    return msgspec.json.decode(row.body, type=_STRUCTS[row.kind])


def checkpoint_shown(row: PostRow) -> int | None:
    """Return the checkpoint whose pictures a stored post shows. Raises if the post cannot be read."""
    post = decode_post(row)
    if isinstance(post, TurnPost):
        return post.checkpoint
    return None
