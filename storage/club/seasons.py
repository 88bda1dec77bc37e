"""Seasons, their entrants, and the matches of each round."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from storage.database import Transaction


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CALLED_OFF = "called-off"


class Hitch(StrEnum):
    """A hitch keeps a season from opening tables until an organiser has seen to it."""

    NONE = ""
    CHANNEL = "channel"
    QUOTA = "quota"
    SETUP = "setup"


class MatchState(StrEnum):
    TO_OPEN = "to-open"
    PLAYING = "playing"
    FINISHED = "finished"
    IN_QUESTION = "in-question"
    """Its table was ended early, and an organiser is to say whether it is played again."""
    ENDED = "ended"


class SeasonRow(Struct, kw_only=True):
    id: int = 0
    guild_id: int
    number: int
    game: str
    options: str
    pace: float
    round_length: float
    organiser_id: int | None
    """This person is pinged when the season needs a decision."""
    channel_id: int
    message_id: int | None = None
    """This message is kept up to date."""
    question_id: int | None = None
    """This message asks the organiser, and loses its button once that is answered."""
    stage: Stage = Stage.SIGN_UP
    rounds: int = 0
    """This many rounds come before the final."""
    round: int = 0
    due_at: float
    """The sign-up or the round is to be over by this time."""
    overdue: bool = False
    hitch: Hitch = Hitch.NONE
    setup_fault: str = ""
    """These are the game's own words for why it last could not be set up."""
    ask_at: float | None = None
    """The organiser is next asked at this time."""

    @property
    def live(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.PLAYING)


class EntrantRow(Struct, kw_only=True):
    season_id: int
    entrant: int
    user_id: int | None
    name: str
    handle: str
    withdrawn: bool = False


class MatchRow(Struct, kw_only=True):
    season_id: int
    round: int
    number: int
    state: MatchState = MatchState.TO_OPEN
    table_id: int | None = None
    medal: str = ""


class MatchSeatRow(Struct, kw_only=True):
    season_id: int
    round: int
    entrant: int
    number: int
    """This is the match's number."""
    seat: int
    has_left: bool = False
    place: int = 0
    score: int = 0


_CHANGING = tuple(name for name in SeasonRow.__struct_fields__ if name not in ("id", "guild_id", "number"))


async def add(tx: Transaction, row: SeasonRow) -> None:
    row.id = await tx.insert("seasons", row)


async def update(tx: Transaction, row: SeasonRow) -> None:
    assignments = ", ".join(f"{name} = ?" for name in _CHANGING)
    await tx.run(f"UPDATE seasons SET {assignments} WHERE id = ?", *(getattr(row, name) for name in _CHANGING), row.id)


async def get(tx: Transaction, season_id: int) -> SeasonRow | None:
    return await tx.first(SeasonRow, "SELECT * FROM seasons WHERE id = ?", season_id)


async def latest(tx: Transaction, guild_id: int) -> SeasonRow | None:
    return await tx.first(SeasonRow, "SELECT * FROM seasons WHERE guild_id = ? ORDER BY number DESC LIMIT 1", guild_id)


async def numbered(tx: Transaction, guild_id: int, number: int) -> SeasonRow | None:
    return await tx.first(SeasonRow, "SELECT * FROM seasons WHERE guild_id = ? AND number = ?", guild_id, number)


async def entered_by(tx: Transaction, user_id: int) -> list[SeasonRow]:
    sql = "SELECT seasons.* FROM season_entrants JOIN seasons ON id = season_id WHERE user_id = ?"
    return await tx.all(SeasonRow, sql, user_id)


async def of_table(tx: Transaction, table_id: int) -> SeasonRow | None:
    sql = "SELECT seasons.* FROM season_matches JOIN seasons ON id = season_id WHERE table_id = ?"
    return await tx.first(SeasonRow, sql, table_id)


async def note_leaver(tx: Transaction, table_id: int, user_id: int) -> None:
    sql = """UPDATE season_seats SET has_left = 1 WHERE (season_id, round, number, entrant) IN (
                 SELECT season_id, round, number, entrant FROM season_matches JOIN season_entrants USING (season_id)
                 WHERE table_id = ? AND user_id = ?)"""
    await tx.run(sql, table_id, user_id)


async def forget_organiser(tx: Transaction, user_id: int) -> None:
    await tx.run("UPDATE seasons SET organiser_id = NULL WHERE organiser_id = ?", user_id)


async def entrants(tx: Transaction, season_id: int) -> list[EntrantRow]:
    return await tx.all(EntrantRow, "SELECT * FROM season_entrants WHERE season_id = ? ORDER BY entrant", season_id)


async def put_entrant(tx: Transaction, row: EntrantRow) -> None:
    await tx.insert("season_entrants", row, replace=True)


async def remove_entrant(tx: Transaction, row: EntrantRow) -> None:
    await tx.run("DELETE FROM season_entrants WHERE season_id = ? AND entrant = ?", row.season_id, row.entrant)


async def matches(tx: Transaction, season_id: int) -> list[MatchRow]:
    return await tx.all(MatchRow, "SELECT * FROM season_matches WHERE season_id = ? ORDER BY round, number", season_id)


async def seats(tx: Transaction, season_id: int) -> list[MatchSeatRow]:
    return await tx.all(MatchSeatRow, "SELECT * FROM season_seats WHERE season_id = ? ORDER BY seat", season_id)


async def put_match(tx: Transaction, row: MatchRow, seat_rows: Sequence[MatchSeatRow]) -> None:
    await tx.insert("season_matches", row, replace=True)
    for seat_row in seat_rows:
        await tx.insert("season_seats", seat_row, replace=True)
