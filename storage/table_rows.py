"""Tables, their seats, and the components that they began with."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import astuple

from storage.database import Transaction
from storage.trips import Lead


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ENDED = "ended"
    """The table was closed early, with no result."""


class Pause(StrEnum):
    NONE = ""
    ASKED = "asked"
    ASLEEP = "asleep"
    LOCKED = "locked"
    UNREACHABLE = "unreachable"


class TableRow(Struct, kw_only=True):
    id: int = 0
    game: str
    status: Status = Status.LOBBY
    guild_id: int | None
    channel_id: int
    """The game is played here. A thread still to be made has its lobby's id, or a negative one until that is known."""
    parent_id: int | None
    lobby_channel_id: int
    lobby_message_id: int | None
    needs_thread: bool
    host_id: int
    capacity: int
    options: str
    seed: str = ""
    components: str | None = None
    """This is the digest of the components that the game began with."""
    corrected: bool = False
    """The components are not the shipped ones."""
    repeated: bool = False
    """The player has played this deal before."""
    rules_version: int = 0
    checkpoint: int = 0
    phase_code: str = ""
    """This is the digest of the rules' code, if one code has played the whole of the present phase."""
    created_at: float
    active_at: float
    state: bytes | None = None
    pace: float
    pause: Pause = Pause.NONE
    pause_cause: str = ""
    paused_at: float = 0
    hints: bool = True
    quick: bool = False
    """The table plays the quick draft, and not the classic way."""
    private: bool = False
    """Only those who are invited can join, and /tables shows it to nobody else."""
    rated: bool = False
    """The result will count on the server's ladder. The club keeps this true."""
    occasion: str = ""
    """The table was opened for this, such as "Season 1, round 2"."""
    uploads_limited: bool = False
    """The table has been told that Discord is not taking its pictures."""
    pruned: bool = False
    """The bot's host has deleted the game's moves and checkpoints. Its seats and last position are left."""

    @property
    def cut_off(self) -> bool:
        """Return whether the table's channel cannot be written to."""
        return self.pause in (Pause.LOCKED, Pause.UNREACHABLE)

    @property
    def fallback_channel_id(self) -> int | None:
        """Return the channel that takes the table's pings while its own is cut off, or is still to be made."""
        if self.cut_off or (self.needs_thread and self.status is Status.LOBBY):
            return self.parent_id
        return None

    @property
    def live(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)


class SeatRow(Struct, kw_only=True, frozen=True):
    """The row is frozen, because only the methods of `tables.seat.Seat` may change a seat."""

    table_id: int
    seat: int
    user_id: int | None
    name: str
    handle: str
    revision: int = 0
    waiting_since: float | None = None
    score: int | None = None
    won: bool = False
    heard_at: float | None = None
    """The player last moved in this wait at this time."""
    calls: int = 0
    """This many pings and reminders have arrived in this wait."""
    called_at: float = 0
    """The last of them arrived at this time."""
    snoozed_until: float | None = None
    nudged_at: float | None = None
    invited: str = ""
    """These are the keys of the plans that the player has been invited to make."""
    invited_at: float = 0
    """The latest invitation was made at this time."""
    pinged_for: str = ""
    """The player has been pinged to rank the plan with this key, and has not answered."""
    played_for: str = ""
    """These lines tell the player what plans and preferences have done since their last move."""
    visited_at: float = 0
    """The player's panel last showed them news at this time."""
    recap_since: float = 0
    """The visit before that one ended at this time."""
    replaced: bool = False
    computer: str = ""
    """This is the level of the computer that plays here, if one does. With a `user_id` too, the seat is lent."""
    notes: str = ""
    """The computer keeps these from one move to the next."""
    assisted: bool = False
    """A computer has played a move here."""
    hinted: bool = False


_WITH_USER = "SELECT tables.* FROM seats JOIN tables ON id = table_id WHERE user_id = ?"
_NO_LIMIT = -1
_LIVE = "status IN ('lobby', 'playing')"
INVITED_AT = f"SELECT id, game FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND invited != '' AND {_LIVE}"
_LIVE_FOR = f"{_WITH_USER} AND {_LIVE} ORDER BY id"
_TABLE = "SELECT * FROM tables WHERE id = ?"
_SEATS = "SELECT * FROM seats WHERE table_id = ? ORDER BY seat"
_LIVE_SERVERS = f"SELECT guild_id FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND {_LIVE} AND guild_id"


async def add(tx: Transaction, row: TableRow) -> None:
    row.id = await tx.insert("tables", row)


async def get(tx: Transaction, table_id: int) -> TableRow | None:
    return await tx.first(TableRow, _TABLE, table_id)


def expect(tx: Transaction, table_id: int) -> None:
    """Have the table's row and its seats read along with the next query."""
    tx.expect(_TABLE, table_id)
    expect_seats(tx, table_id)


def expect_seats(tx: Transaction, table_id: int) -> None:
    tx.expect(_SEATS, table_id)


async def update(tx: Transaction, row: TableRow, stored: TableRow) -> None:
    """Write the columns in which the row differs from the stored one."""
    if row != stored:
        assignments, values = _changes(row, stored)
        await tx.run(f"UPDATE tables SET {assignments} WHERE id = ?", *values, row.id)


def _changes(row: Struct, stored: Struct) -> tuple[str, list[object]]:
    """Return the assignments that make the stored row into this one, and their values."""
    columns = zip(row.__struct_fields__, astuple(row), astuple(stored), strict=True)
    changed = {name: value for name, value, before in columns if value != before}
    return ", ".join(f"{name} = ?" for name in changed), list(changed.values())


async def latest_in(tx: Transaction, channel_id: int) -> TableRow | None:
    """Return the channel's live table, or else its last one."""
    sql = f"SELECT * FROM tables WHERE channel_id = ? ORDER BY {_LIVE} DESC, id DESC LIMIT 1"
    return await tx.first(TableRow, sql, channel_id)


async def live_for(tx: Transaction, user_id: int) -> list[TableRow]:
    return await tx.all(TableRow, _LIVE_FOR, user_id)


def expect_live_for(tx: Transaction, user_id: int) -> None:
    """Have the user's live tables and their seats read along with the next query."""
    tx.follow(Lead((_LIVE_FOR, (user_id,)), lambda row: [(_SEATS, (row["id"],))]))


async def live_servers(tx: Transaction, user_id: int) -> list[int]:
    return list(dict.fromkeys(await tx.column(int, _LIVE_SERVERS, user_id)))


def expect_live_servers(tx: Transaction, user_id: int) -> None:
    tx.expect(_LIVE_SERVERS, user_id)


async def count_live_for(tx: Transaction, user_id: int) -> int:
    sql = f"SELECT count(*) FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND {_LIVE}"
    return await tx.number(sql, user_id)


async def recent_for(tx: Transaction, user_id: int, most: int = _NO_LIMIT) -> list[TableRow]:
    """Return the user's tables: the live ones first, and then the newest."""
    sql = f"{_WITH_USER} ORDER BY {_LIVE} DESC, id DESC LIMIT ?"
    return await tx.all(TableRow, sql, user_id, most)


async def live_under(tx: Transaction, place_id: int) -> list[TableRow]:
    """Return the live tables in a channel and its threads, or in a server."""
    sql = f"SELECT * FROM tables WHERE (channel_id = ? OR parent_id = ? OR guild_id = ?) AND {_LIVE}"
    return await tx.all(TableRow, sql, place_id, place_id, place_id)


async def waiting_on_computers(tx: Transaction) -> list[int]:
    return await tx.column(
        int, "SELECT DISTINCT table_id FROM seats WHERE computer != '' AND waiting_since IS NOT NULL"
    )


async def remove(tx: Transaction, table_id: int) -> None:
    await tx.run("DELETE FROM tables WHERE id = ?", table_id)


async def seats(tx: Transaction, table_id: int) -> list[SeatRow]:
    return await tx.all(SeatRow, _SEATS, table_id)


async def update_seats(tx: Transaction, rows: list[SeatRow], stored: list[SeatRow]) -> None:
    """Delete the seats that are gone from the end of the table, and write those that have changed."""
    for row in stored[len(rows) :]:
        await tx.run("DELETE FROM seats WHERE table_id = ? AND seat = ?", row.table_id, row.seat)
    if [row.user_id for row in rows] != [row.user_id for row in stored]:
        for row in rows:
            if row not in stored:
                await tx.store("seats", row, replace=True)
        return
    # With everyone where they were, an update leaves the indexes alone, so a move writes fewer pages.
    for row, before in zip(rows, stored, strict=True):
        if row != before:
            assignments, values = _changes(row, before)
            sql = f"UPDATE seats SET {assignments} WHERE table_id = ? AND seat = ?"
            await tx.run(sql, *values, before.table_id, before.seat)


async def keep_components(tx: Transaction, digest: str, json: bytes) -> None:
    await tx.run("INSERT OR IGNORE INTO components VALUES (?, ?)", digest, json)


async def components(tx: Transaction, digest: str) -> bytes:
    [json] = await tx.column(bytes, "SELECT json FROM components WHERE digest = ?", digest)
    return json
