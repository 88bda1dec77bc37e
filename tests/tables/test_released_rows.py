"""Posts and votes, as release 0.1.0 stored them, come through migration 002 with their meaning."""

import json
import sqlite3
from contextlib import closing

import msgspec
import pytest

from engine import Event
from storage import outbox, people, votes
from storage.database import Database
from storage.outbox import PostKind
from storage.timers import TimerKind
from storage.votes import EndGame, GiveSeat, GiveSeatToComputer
from tables.notify import delivery
from tables.people.privacy import forget
from tables.posts import (
    Ballot,
    CutOffNotice,
    LobbyUpdate,
    MovedNotice,
    NewsPing,
    Notice,
    Reminder,
    ResumeOffer,
    SeatOffer,
    TurnPost,
    decode_post,
)
from tests.releases.kept import RELEASES, database_in
from tests.tables.parlour import Parlour

USER, CHANNEL = 1234567890123456789, 987654321098765432
NEWS, STORED_NEWS = Event('said “5 → 6” \\ "x" 🎲', 1), {"text": 'said “5 → 6” \\ "x" 🎲', "seat": 1}
MOTIONS = {"end": EndGame(), f"seat:2:{USER}": GiveSeat(2, USER), "computer:0:easy": GiveSeatToComputer(0, "easy")}
POSTS = [
    ({"events": [STORED_NEWS], "turn": True}, TurnPost(events=[NEWS], routine=True)),
    ({"checkpoint": 0}, TurnPost(checkpoint=0)),
    ({"events": [STORED_NEWS], "waiting": [0, 1]}, TurnPost(events=[NEWS], waiting=[0, 1])),
    (
        {"checkpoint": 3, "waiting": [1], "pings": {"1": 9}, "invited": [0], "notify": [USER], "reason": "invitation"},
        TurnPost(checkpoint=3, waiting=[1], pings={1: 9}, invited=[0], notify=[USER]),
    ),
    (
        {"events": [STORED_NEWS], "turn": True, "offer": "rematch", "notify": [USER]},
        TurnPost(events=[NEWS], routine=True, game_over=True, notify=[USER]),
    ),
    ({"events": [STORED_NEWS], "notify": [USER]}, Notice(NEWS, notify=[USER])),
    ({"events": [STORED_NEWS], "until": 1800000000.5}, Notice(NEWS, until=1800000000.5)),
    ({"events": [STORED_NEWS], "offer": "resume"}, Notice(NEWS, offer=ResumeOffer())),
    ({"events": [STORED_NEWS], "offer": "seat:2"}, Notice(NEWS, offer=SeatOffer(2))),
    *(
        ({"events": [STORED_NEWS], "motion": key, "notify": [100]}, Ballot(NEWS, motion, notify=[100]))
        for key, motion in MOTIONS.items()
    ),
    ({"events": [{"text": "This game has moved."}], "channel": CHANNEL, "link": True}, MovedNotice(CHANNEL)),
    (
        {"events": [{"text": "[1] is paused."}], "notify": [100, USER], "reason": "pause", "channel": CHANNEL},
        CutOffNotice("[1] is paused.", CHANNEL, notify=[100, USER]),
    ),
    ({"call": True, "pings": {"0": 0}}, Reminder(seat=0, revision=0, pings_sent=0)),
    (
        {"call": True, "pings": {"1": 9}, "calls": 2, "nudger": 0, "dm": USER},
        Reminder(seat=1, revision=9, pings_sent=2, nudger=0, dm_user_id=USER),
    ),
    (
        {"call": True, "pings": {"1": 9}, "no_dm": True, "channel": CHANNEL},
        Reminder(seat=1, revision=9, pings_sent=0, dm_refused=True, channel_id=CHANNEL),
    ),
    (
        {"call": True, "events": [{"text": "The game is over."}], "notify": [USER], "dm": USER},
        NewsPing(user_id=USER, subject=TimerKind.NEWS, text="The game is over.", dm_user_id=USER),
    ),
    (
        {"call": True, "events": [{"text": ""}], "notify": [101], "reason": "invitation", "invited": [1]},
        NewsPing(user_id=101, subject=TimerKind.INVITATION, text=""),
    ),
    (
        {"call": True, "events": [{"text": "a"}], "notify": [101], "reason": "pause", "no_dm": True, "channel": 5},
        NewsPing(user_id=101, subject=TimerKind.PAUSE, text="a", dm_refused=True, channel_id=5),
    ),
    ({"lobby": True}, LobbyUpdate()),
]


def released_database(folder, posts=()):
    """Return the release's own database, in which table 1 owes just these posts and has a vote for each motion."""
    path = database_in(folder, RELEASES[0])
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM posts WHERE table_id = 1")
        for number, post in enumerate(posts):
            body = post if isinstance(post, bytes) else json.dumps(post, ensure_ascii=False).encode()
            connection.execute("INSERT INTO posts VALUES (NULL, 1, ?, ?, 0)", (f"nonce{number}", body))
        for cast_at, motion in enumerate(MOTIONS, 1):
            connection.execute("INSERT INTO votes VALUES (1, ?, 101, ?, 'Blue', 'blue')", (motion, cast_at))
    return path


@pytest.fixture
async def upgrade():
    databases = []

    async def open_parlour(path):
        databases.append(await Database.open(path))
        return Parlour(databases[-1])

    yield open_parlour
    for database in databases:
        await database.close()


async def owed(parlour):
    async with parlour.host.session() as session:
        return await outbox.of_table(session.tx, 1)


async def test_every_kind_of_post_keeps_its_meaning_its_nonce_and_its_place(upgrade, tmp_path):
    rows = await owed(await upgrade(released_database(tmp_path, [stored for stored, _ in POSTS])))
    assert [decode_post(row) for row in rows] == [post for _, post in POSTS]
    assert [row.nonce for row in rows] == [f"nonce{number}" for number in range(len(POSTS))]
    assert {row.kind for row in rows} == set(PostKind)


async def test_the_posts_that_the_release_owed_go_out_with_their_nonces(upgrade, tmp_path):
    path = database_in(tmp_path, RELEASES[0])
    with closing(sqlite3.connect(path)) as connection:
        nonces = [nonce for (nonce,) in connection.execute("SELECT nonce FROM posts ORDER BY table_id, id")]
    host, sent = (await upgrade(path)).host, []
    for table_id in await delivery.tables_owing(host):
        while outgoing := await delivery.next_post(host, table_id):
            await delivery.delivered(host, outgoing)
            sent.append(outgoing.nonce)
    assert sent == nonces != []


async def test_a_damaged_post_is_kept_and_a_ping_for_nobody_is_dropped(upgrade, tmp_path):
    for_nobody = {"call": True, "events": [{"text": "The game is over."}]}
    damaged, sound = await owed(await upgrade(released_database(tmp_path, [b'{"eve', for_nobody, {"lobby": True}])))
    assert (damaged.body, decode_post(sound)) == (b'{"eve', LobbyUpdate())
    with pytest.raises(msgspec.DecodeError):
        decode_post(damaged)


async def test_votes_stand_and_are_exported_under_the_same_names(upgrade, tmp_path):
    parlour = await upgrade(released_database(tmp_path))
    async with parlour.host.session() as session:
        for cast_at, motion in enumerate(MOTIONS.values(), 1):
            [vote] = await votes.cast_since(session.tx, 1, motion, since=0)
            assert vote == votes.Vote(user_id=101, cast_at=cast_at, name="Blue", handle="blue")
    exported = people.everything_about(parlour.host.database.path, 101)
    assert {row["motion"] for kind, row in exported if kind == "votes"} == set(MOTIONS)


async def test_someone_with_no_seat_is_forgotten_in_every_kind_of_post_and_vote(upgrade, tmp_path):
    parlour = await upgrade(released_database(tmp_path, [stored for stored, _ in POSTS]))
    await forget(parlour.host, USER)
    assert str(USER) not in str(await parlour.everything())
    # Only the ballot for their seat and their two DMs were theirs alone.
    assert len(await owed(parlour)) == len(POSTS) - 3
