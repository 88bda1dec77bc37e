"""A player's record of solitaire goals: verified by a game here, or self-reported from a real table."""

import csv
import io
from datetime import datetime

from engine import Goal, Result
from engine.wording import quoted
from games import CATALOG
from render.picture import Picture
from render.trophies import Best, Trophy, bests_board, trophy_board
from storage import goal_entries, people
from storage.database import Transaction
from storage.goal_entries import EntryRow
from tables.host import Sitting
from tables.marks import marks_of
from tables.parsing.typed_times import read_past_day
from tables.parsing.zones import zone_of
from tables.table import Refused, Table

MOST_ENTRIES = 5000
_COLUMNS = (
    "entry",
    "game",
    "extension",
    "goal",
    "kind",
    "met",
    "date",
    "score",
    "difficulty",
    "marked",
    "table",
    "note",
)


def all_goals() -> dict[str, tuple[str, Goal]]:
    """By "game/goal", each with its game's key."""
    return {f"{game.key}/{goal.key}": (game.key, goal) for game in CATALOG.values() for goal in game.goals}


def goal_of(row: EntryRow) -> Goal:
    return all_goals().get(f"{row.game}/{row.goal}", ("", Goal(row.goal, "", row.goal)))[1]


def kind_of(row: EntryRow) -> str:
    return "verified" if row.verified else "self-reported"


async def _today(tx: Transaction, user_id: int, now: float) -> datetime:
    return datetime.fromtimestamp(now, zone_of(await people.get(tx, user_id)))


async def verify(table: Table, result: Result) -> None:
    seat = table.seats[0]
    for goal, met in result.goals.items() if seat.user_id else ():
        day = (await _today(table.tx, seat.user_id or 0, table.now)).date().isoformat()
        entry = EntryRow(
            user_id=seat.user_id or 0,
            game=table.row.game,
            goal=goal,
            met=met,
            day=day,
            score=result.scores[0],
            difficulty=result.difficulty,
            table_id=table.id,
            corrected=table.row.corrected,
            replaced=seat.replaced,
            assisted=seat.assisted,
            hinted=seat.hinted,
        )
        await goal_entries.add(table.tx, entry)


async def report(
    sitting: Sitting, user_id: int, key: str, met: bool, day: str, score: int | None, note: str
) -> EntryRow:
    if len(await goal_entries.of_user(sitting.tx, user_id)) >= MOST_ENTRIES:
        raise Refused(f"A record holds {MOST_ENTRIES:,} entries. Remove some with /goals remove.")
    (game, goal), today = all_goals()[key], await _today(sitting.tx, user_id, sitting.now)
    row = EntryRow(
        user_id=user_id,
        game=game,
        goal=goal.key,
        met=met,
        day=read_past_day(day or "today", today),
        score=score,
        note=note,
    )
    await goal_entries.add(sitting.tx, row)
    return row


async def _own(sitting: Sitting, user_id: int, entry: str) -> EntryRow:
    number = entry.lstrip("#").split(" ")[0]
    if not (
        row := next((one for one in await goal_entries.of_user(sitting.tx, user_id) if str(one.id) == number), None)
    ):
        raise Refused(f"You have no entry {quoted(entry)}. Pick one from the list.")
    return row


async def correct(
    sitting: Sitting,
    user_id: int,
    entry: str,
    key: str | None,
    met: bool | None,
    day: str,
    score: int | None,
    note: str | None,
) -> EntryRow:
    """What is None or empty stays. Of a verified entry, only the note is the player's to change."""
    row = await _own(sitting, user_id, entry)
    if row.verified and (key or day or met is not None or score is not None):
        raise Refused("The game judged that entry, so only its note can be changed. You can remove it.")
    if key:
        row.game, row.goal = all_goals()[key][0], all_goals()[key][1].key
    row.day = read_past_day(day, await _today(sitting.tx, user_id, sitting.now)) if day else row.day
    row.met, row.score = row.met if met is None else met, row.score if score is None else score
    row.note = row.note if note is None else "" if note == "-" else note
    await goal_entries.correct(sitting.tx, row)
    return row


async def remove(sitting: Sitting, user_id: int, entry: str) -> EntryRow:
    await goal_entries.remove(sitting.tx, (row := await _own(sitting, user_id, entry)).id)
    return row


def _trophy(goal: Goal, rows: list[EntryRow]) -> Trophy:
    """Its best score is of the kind that it shows, so that a reported score never passes for a verified one."""
    met = [row for row in rows if row.met and row.verified] or [row for row in rows if row.met]
    best = max(
        met or rows,
        key=lambda row: (not marks_of(row), row.score is not None, row.score or 0),
        default=None,
    )
    marked = marks_of(best)
    return Trophy(
        goal.group, goal.title, kind_of(met[0]) if met else "open", len(rows), best.score if best else None, marked
    )


async def boards(sitting: Sitting, user_id: int) -> list[Picture]:
    rows, scores = await goal_entries.of_user(sitting.tx, user_id), await people.scores(sitting.tx, user_id)
    found, bests = [], []
    for game in CATALOG.values():
        if trophies := [
            _trophy(goal, [row for row in rows if (row.game, row.goal) == (game.key, goal.key)]) for goal in game.goals
        ]:
            found.append(trophy_board(f"goals-{game.key}", f"{game.title} goals", trophies))
        solo = [row for row in scores if row.game == game.key and row.players == 1]
        best = max(solo, key=lambda row: (not marks_of(row), row.score), default=None)
        if 1 in game.seats:
            bests.append(
                Best(
                    game.title,
                    len(solo),
                    best.score if best else None,
                    marks_of(best),
                )
            )
    return [*found, bests_board(bests)]


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{cell}" if cell.lstrip()[:1] in tuple("=+-@−＝＋－＠") else cell


def as_csv(rows: list[EntryRow]) -> bytes:
    """With a byte-order mark, without which Excel misreads anything but ASCII."""
    writer = csv.writer(out := io.StringIO())
    writer.writerow(_COLUMNS)
    for row in rows:
        goal, marked = goal_of(row), marks_of(row)
        cells = (
            row.id,
            row.game,
            goal.group,
            goal.title,
            kind_of(row),
            "yes" if row.met else "no",
            row.day,
            row.score,
            row.difficulty,
            marked,
            row.table_id,
            row.note,
        )
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in cells])
    return out.getvalue().encode("utf-8-sig")
