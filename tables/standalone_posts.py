"""The kinds of post that belong to a person or a server, and not to a table. They are worded when they go out."""

from typing import ClassVar, get_args

import msgspec
from msgspec import Struct

from storage.club.queue import QueueNews
from storage.standalone import StandalonePostKind, StandalonePostRow


class Roundup(Struct, kw_only=True, omit_defaults=True):
    """A roundup names the tables that wait on a person: all of them if it goes by DM, or else one server's."""

    guild_id: int | None
    """This is None for the table that is played in the person's DMs."""
    dm_refused: bool = False
    refused_in: list[int] = []
    """These channels would not take the post."""


class PersonalReminder(Roundup):
    """This roundup is owed when one of its tables is due a reminder."""

    kind: ClassVar = StandalonePostKind.REMINDER


class Digest(Roundup):
    """This roundup is owed once a day, and also tells the news that would have pinged the person."""

    kind: ClassVar = StandalonePostKind.DIGEST


class ListUpdate(Struct):
    """This brings a server's kept list of tables up to date, or posts it if it has no message yet."""

    kind: ClassVar = StandalonePostKind.LIST_UPDATE


class ListRemoval(Struct, kw_only=True):
    """This deletes a list that is no longer kept, so that it does not go stale."""

    kind: ClassVar = StandalonePostKind.LIST_REMOVAL
    channel_id: int
    message_id: int


class QueueCall(Struct, kw_only=True):
    """This tells a person the news of their entry in a server's queue."""

    kind: ClassVar = StandalonePostKind.QUEUE_CALL
    guild_id: int
    news: QueueNews
    match_id: int | None
    dm_refused: bool = False


class ChallengePost(Struct, kw_only=True):
    """This invites a server to the day's challenge."""

    kind: ClassVar = StandalonePostKind.CHALLENGE
    challenge_id: int


class SeasonCard(Struct, kw_only=True):
    """This brings a season's card up to date, or posts it if there is none."""

    kind: ClassVar = StandalonePostKind.SEASON_CARD
    season_id: int


class OldSeasonCard(Struct, kw_only=True):
    """This cuts down a season's earlier card, which is no longer kept up to date."""

    kind: ClassVar = StandalonePostKind.OLD_SEASON_CARD
    season_id: int
    channel_id: int
    message_id: int


class SeasonQuestion(Struct, kw_only=True):
    """This asks a season's organiser for a decision."""

    kind: ClassVar = StandalonePostKind.SEASON_QUESTION
    season_id: int


class OldSeasonQuestion(Struct, kw_only=True):
    """This takes the button off a question that is settled, or that a later one has replaced."""

    kind: ClassVar = StandalonePostKind.OLD_SEASON_QUESTION
    season_id: int
    channel_id: int
    message_id: int
    asked_again: bool


SeasonPost = SeasonCard | OldSeasonCard | SeasonQuestion | OldSeasonQuestion
StandalonePost = PersonalReminder | Digest | QueueCall | ListUpdate | ListRemoval | ChallengePost | SeasonPost

_STRUCTS: dict[StandalonePostKind, type[StandalonePost]] = {struct.kind: struct for struct in get_args(StandalonePost)}


def encode_standalone(post: StandalonePost) -> bytes:
    return msgspec.json.encode(post)


def decode_standalone(row: StandalonePostRow) -> StandalonePost:
    return msgspec.json.decode(row.body, type=_STRUCTS[row.kind])
