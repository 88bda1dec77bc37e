"""What is kept about a person, apart from their seats."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from storage import archives
from storage.club import invitations, rated_games
from storage.database import Transaction
from storage.files.formats import reading
from storage.solo import challenges
from storage.table_rows import INVITED_AT
from storage.trips import Lead


class PersonRow(Struct, kw_only=True):
    user_id: int
    zone: str = ""
    zone_asked: bool = False
    quiet_from: int = 0
    """Both ends are in minutes after local midnight. Equal ends mean no quiet hours."""
    quiet_to: int = 0
    pace: float | None = None
    """The pace is in seconds. None follows each table's, and 0 means no reminders."""
    dms: bool = False
    dm_closed: bool = False
    invitations: bool = False
    """The person is pinged when they could plan ahead."""
    refuses_invitations: bool = False
    """Nobody can invite the person to a table."""
    ask_in_turn: bool = False
    """The person is never asked to rank picks ahead, even in a quick draft."""
    away_until: float = 0
    away_since: float = 0
    """The person last said at this time that they were away, or back."""
    snoozed_until: float = 0
    """The person has snoozed all their tables until this time."""
    digest_at: int | None = None
    """The person takes a digest at this many minutes after local midnight, in place of pings and reminders."""

    @property
    def takes_dms(self) -> bool:
        return self.dms and not self.dm_closed


class ScoreRow(Struct):
    game: str
    players: int
    score: int
    won: bool
    replaced: bool
    corrected: bool
    assisted: bool
    """A computer played at the table, in any seat."""
    hinted: bool
    repeated: bool


_PERSON = "SELECT * FROM people WHERE user_id = ?"
_HABITS = "SELECT habit, way FROM habits WHERE user_id = ? AND game = ?"


def expect(tx: Transaction, user_id: int) -> None:
    tx.expect(_PERSON, user_id)


def expect_at_table(tx: Transaction, table_id: int, user_id: int) -> None:
    """Have the settings and preferences read of this player at the table, and of those whom it waits on."""
    sql = """SELECT user_id, game FROM seats JOIN tables ON id = table_id
             WHERE table_id = ? AND user_id IS NOT NULL AND (user_id = ? OR waiting_since IS NOT NULL)"""
    tx.follow(Lead((sql, (table_id, user_id)), lambda row: [(_PERSON, (row["user_id"],)), (_HABITS, tuple(row))]))


def expect_habits(tx: Transaction, user_id: int, game: str) -> None:
    tx.expect(_HABITS, user_id, game)


def expect_habits_where_invited(tx: Transaction, user_id: int) -> None:
    """Have the user's preferences read for the game of each live table where they have been invited to plan."""
    tx.follow(Lead((INVITED_AT, (user_id,)), lambda row: [(_HABITS, (user_id, row["game"]))]))


async def get(tx: Transaction, user_id: int) -> PersonRow:
    """Return the person's settings, or the defaults if they have set nothing."""
    row = await tx.first(PersonRow, _PERSON, user_id)
    return row or PersonRow(user_id=user_id)


async def put(tx: Transaction, row: PersonRow) -> None:
    await tx.store("people", row, replace=True)


async def habits(tx: Transaction, user_id: int, game: str) -> dict[str, str]:
    rows = await tx.run(_HABITS, user_id, game)
    return {row["habit"]: row["way"] for row in rows}


async def put_habit(tx: Transaction, user_id: int, game: str, habit: str, way: str | None) -> None:
    """Store the way, or forget it if it is None. An empty way is kept, since it switches a default off."""
    if way is not None:
        await tx.run("INSERT OR REPLACE INTO habits VALUES (?, ?, ?, ?)", user_id, game, habit, way)
    else:
        await tx.run("DELETE FROM habits WHERE user_id = ? AND game = ? AND habit = ?", user_id, game, habit)


async def add_answer(tx: Transaction, user_id: int, seconds: float) -> None:
    """Note how long the person took to move."""
    await tx.run("INSERT INTO answers (user_id, seconds) VALUES (?, ?)", user_id, seconds)


async def answers(tx: Transaction, user_id: int, most: int) -> list[float]:
    """Return the seconds that the person took over their latest moves, newest first."""
    sql = "SELECT seconds FROM answers WHERE user_id = ? ORDER BY id DESC LIMIT ?"
    return await tx.column(float, sql, user_id, most)


async def scores(tx: Transaction, user_id: int) -> list[ScoreRow]:
    """Return the person's scores in finished games, oldest first."""
    sql = """SELECT game, score, won, replaced, corrected, hinted, repeated,
                    (SELECT count(*) FROM seats WHERE table_id = id) AS players,
                    (SELECT max(assisted) FROM seats WHERE table_id = id) AS assisted
             FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND status = 'finished' ORDER BY active_at, id"""
    return await tx.all(ScoreRow, sql, user_id)


# A move belongs to the first past player who was still in its seat, or else to whoever has the seat now.
_OWN_MOVES = """
    WITH own AS (
        SELECT table_id, seat, id AS past_id FROM past_players WHERE user_id = ?1
        UNION ALL SELECT table_id, seat, NULL FROM seats WHERE user_id = ?1
    )
    SELECT table_id, notation, played_at, source FROM own JOIN moves USING (table_id, seat)
    WHERE past_id IS (
        SELECT min(past.id) FROM past_players AS past
        WHERE past.table_id = moves.table_id AND past.seat = moves.seat AND last_move >= moves.id
    )
    ORDER BY moves.id"""

_PERSONAL_DATA = {
    "settings": "SELECT * FROM people WHERE user_id = ?",
    "preferences": "SELECT game, habit, way FROM habits WHERE user_id = ?",
    "seats": """SELECT game, status, guild_id, channel_id, host_id = user_id AS host, seats.*
                FROM seats JOIN tables ON id = table_id WHERE user_id = ?""",
    "past_seats": "SELECT table_id, seat, name, handle FROM past_players WHERE user_id = ?",
    "moves": _OWN_MOVES,
    "queue_entries": "SELECT * FROM queue_entries LEFT JOIN queue_matches USING (guild_id, match_id) WHERE user_id = ?",
    "plans": "SELECT table_id, key, wishes FROM seats JOIN plans USING (table_id, seat) WHERE user_id = ?",
    "timers": "SELECT table_id, kind, due, note FROM timers WHERE user_id = ?",
    "own_timers": "SELECT kind, due FROM standalone_timers WHERE owner_id = ?",
    "messages_owed": "SELECT kind, CAST(body AS TEXT) AS body, owed_at FROM standalone_posts WHERE owner_id = ?",
    "news_for_digest": "SELECT table_id, text FROM digest_news WHERE user_id = ?",
    "votes": "SELECT table_id, motion, cast_at, name, handle, by_organiser FROM votes WHERE user_id = ?",
    "times_to_move": "SELECT seconds FROM answers WHERE user_id = ?",
    "goals": "SELECT * FROM goal_entries WHERE user_id = ?",
    "own_goals": "SELECT * FROM own_goals WHERE user_id = ?",
    "solo_results": "SELECT solo_results.* FROM seats JOIN solo_results USING (table_id) WHERE user_id = ?",
    "plays": "SELECT * FROM plays WHERE user_id = ?",
    "imports_of_plays": "SELECT id, format, day FROM play_imports WHERE user_id = ?",
    # A try's state is left out, because it holds the rolls and cards to come.
    "challenges": """SELECT challenge_id, game, score, practice, moves AS latest_moves
                     FROM challenge_tries JOIN challenges USING (challenge_id) WHERE user_id = ?""",
    "spent_first_tries": f"SELECT * FROM spent_tries WHERE remainder = ? % {challenges.REMAINDER_OF}",
    "challenge_boards": "SELECT guild_id FROM challenge_boards WHERE user_id = ?",
    "invitations_received": """SELECT guild_id, table_id, invited_at, answer, ping, ping_channel_id, ping_message_id
                               FROM invitations WHERE guest_id = ?""",
    "invitations_sent": "SELECT guild_id, table_id, invited_at, answer FROM invitations WHERE inviter_id = ?",
    "ladders": "SELECT guild_id, name, handle, stays_off FROM ladder_players WHERE user_id = ?",
    "ratings": "SELECT guild_id, game, mu, sigma, games, wins FROM ratings WHERE user_id = ?",
    "team_results": "SELECT team_results.* FROM seats JOIN team_results USING (table_id) WHERE user_id = ?",
    "rated_results": "SELECT * FROM rated_results JOIN rated_games USING (table_id) WHERE user_id = ?",
    "seasons": """SELECT guild_id, number, game, name, handle, withdrawn
                  FROM season_entrants JOIN seasons ON id = season_id WHERE user_id = ?""",
    "season_games": """SELECT season_seats.* FROM season_entrants JOIN season_seats USING (season_id, entrant)
                       WHERE user_id = ?""",
    "seasons_organised": "SELECT guild_id, number, game FROM seasons WHERE organiser_id = ?",
    "lessons": "SELECT game, lesson, step AS steps_done FROM lesson_progress WHERE user_id = ?",
    "imported_files": "SELECT id, size AS bytes FROM imports WHERE user_id = ?",
}
KINDS_OF_DATA = (*_PERSONAL_DATA, archives.DAMAGED_GAMES)


def everything_about(database: Path, user_id: int) -> Iterator[tuple[str, dict[str, object]]]:
    """Yield each row about the person, with its kind. This has its own connection, and holds up no transaction."""
    with reading(database) as connection:
        connection.row_factory = sqlite3.Row
        connection.execute("BEGIN")
        yield from archives.moves_by(connection, user_id)
        for kind, sql in _PERSONAL_DATA.items():
            for row in connection.execute(sql, (user_id,)):
                yield kind, dict(row)


async def erase(tx: Transaction, user_id: int) -> None:
    """Delete all that is kept about a person, except their seats and posts, which belong to tables."""
    for table in ("people", "habits", "answers", "imports", "timers", "votes", "goal_entries", "lesson_progress"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    for table in ("own_goals", "plays", "play_imports"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    for table in ("standalone_posts", "standalone_timers"):
        await tx.run(f"DELETE FROM {table} WHERE owner_id = ?", user_id)
    await challenges.erase(tx, user_id)
    await rated_games.erase(tx, user_id)
    await invitations.erase(tx, user_id)
    await tx.run("DELETE FROM digest_news WHERE user_id = ?", user_id)
    await tx.run("DELETE FROM votes WHERE newcomer_id = ?", user_id)
    sql = "UPDATE past_players SET user_id = NULL, name = 'Player ' || (seat + 1), handle = '' WHERE user_id = ?"
    await tx.run(sql, user_id)
    await tx.run("UPDATE tables SET host_id = 0 WHERE host_id = ?", user_id)
