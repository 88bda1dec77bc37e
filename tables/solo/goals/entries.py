"""A player's record of solitaire goals: verified by a game here, or self-reported from a real table."""

import csv
import io
from datetime import datetime
from typing import NamedTuple

from engine import Goal, Result
from engine.notation import unquoted
from engine.wording import quoted
from games import CATALOG
from storage import people
from storage.database import Transaction
from storage.people import PersonRow
from storage.solo import goal_entries
from storage.solo.goal_entries import EntryRow
from tables.caveats import caveats_of
from tables.host import Session
from tables.parsing.formulas import escape_formula
from tables.parsing.typed_times import read_past_day
from tables.parsing.zones import zone_of
from tables.refusals import Refused
from tables.table import Table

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
_NO_NOTE = "-"


class GameGoal(NamedTuple):
    game: str
    goal: Goal


def all_goals() -> dict[str, GameGoal]:
    """Return every game's goals, by keys of the form "game/goal"."""
    goals = {}
    for game in CATALOG.values():
        for goal in game.goals:
            goals[f"{game.key}/{goal.key}"] = GameGoal(game.key, goal)
    return goals


def full_title(goal: Goal) -> str:
    return f"{goal.group}: {goal.title}"


def find_goal(typed: str) -> GameGoal:
    """Return the goal with this key or title."""
    wanted = unquoted(typed).casefold()
    for key, known in all_goals().items():
        if wanted in (key, known.goal.title.casefold(), full_title(known.goal).casefold()):
            return known
    raise Refused(f"There is no goal {quoted(typed)}. Pick one from the list.")


def goal_of(row: EntryRow) -> Goal:
    """Return an entry's goal. One that this release does not have takes its key as its title."""
    if known := all_goals().get(f"{row.game}/{row.goal}"):
        return known.goal
    return Goal(key=row.goal, group="", title=row.goal)


def kind_of(row: EntryRow) -> str:
    return "verified" if row.verified else "self-reported"


async def _today(tx: Transaction, user_id: int, now: float) -> datetime:
    return datetime.fromtimestamp(now, zone_of(await people.get(tx, user_id)))


def read_day(person: PersonRow, typed: str, now: float) -> str:
    """Return the day that a game was played on, as an ISO date."""
    return read_past_day(typed, datetime.fromtimestamp(now, zone_of(person)), zone_is_known=bool(person.zone))


async def verify(table: Table, result: Result) -> None:
    """Add an entry for each goal that a finished solo game judged."""
    seat = table.seats[0]
    if not seat.user_id or not result.goals:
        return
    today = await _today(table.tx, seat.user_id, table.now)
    for goal, met in result.goals.items():
        row = EntryRow(
            user_id=seat.user_id,
            game=table.row.game,
            goal=goal,
            met=met,
            day=today.date().isoformat(),
            score=result.scores[0],
            difficulty=result.difficulty,
            table_id=table.id,
            corrected=table.row.corrected,
            replaced=seat.row.replaced,
            assisted=seat.row.assisted,
            hinted=seat.row.hinted,
            repeated=table.row.repeated,
        )
        await goal_entries.add(table.tx, row)


async def report(
    session: Session, user_id: int, key: str, met: bool, day: str, score: int | None, note: str
) -> EntryRow:
    """Add an entry for a game that was played on a real table."""
    if len(await goal_entries.of_user(session.tx, user_id)) >= MOST_ENTRIES:
        raise Refused(f"A record holds {MOST_ENTRIES:,} entries. Remove some with /goals remove.")
    game, goal = find_goal(key)
    played_on = read_day(await people.get(session.tx, user_id), day or "today", session.now)
    row = EntryRow(user_id=user_id, game=game, goal=goal.key, met=met, day=played_on, score=score, note=note)
    await goal_entries.add(session.tx, row)
    return row


async def report_met_today(session: Session, user_id: int, key: str) -> EntryRow:
    """Do as `report` does for a button, whose second press adds nothing."""
    game, goal = find_goal(key)
    today = (await _today(session.tx, user_id, session.now)).date().isoformat()
    for row in await goal_entries.of_user(session.tx, user_id):
        if (row.game, row.goal, row.day, row.met) == (game, goal.key, today, True):
            return row
    return await report(session, user_id, key, met=True, day=today, score=None, note="")


async def _own_entry(session: Session, user_id: int, typed: str) -> EntryRow:
    number = unquoted(typed).lstrip("#").split(" ")[0]
    for row in await goal_entries.of_user(session.tx, user_id):
        if str(row.id) == number:
            return row
    raise Refused(f"You have no entry {quoted(typed)}. Pick one from the list.")


async def correct(
    session: Session,
    user_id: int,
    entry: str,
    key: str | None,
    met: bool | None,
    day: str,
    score: int | None,
    note: str | None,
) -> EntryRow:
    """Change the parts of an entry that are given. Of a verified entry, only the note is the player's to change."""
    row = await _own_entry(session, user_id, entry)
    if row.verified and (key or day or met is not None or score is not None):
        raise Refused("The game judged that entry, so only its note can be changed. You can remove it.")
    if key:
        game, goal = find_goal(key)
        row.game = game
        row.goal = goal.key
    if day:
        row.day = read_day(await people.get(session.tx, user_id), day, session.now)
    if met is not None:
        row.met = met
    if score is not None:
        row.score = score
    if note is not None:
        row.note = "" if unquoted(note) == _NO_NOTE else note
    await goal_entries.correct(session.tx, row)
    return row


async def remove(session: Session, user_id: int, entry: str) -> EntryRow:
    row = await _own_entry(session, user_id, entry)
    await goal_entries.remove(session.tx, row.id)
    return row


def as_csv(rows: list[EntryRow]) -> bytes:
    """Return the entries as CSV. Without its byte-order mark, Excel would misread anything but ASCII."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for row in rows:
        writer.writerow({column: escape_formula(cell) for column, cell in _cells(row).items()})
    return text.getvalue().encode("utf-8-sig")


def _cells(row: EntryRow) -> dict[str, object]:
    goal = goal_of(row)
    return {
        "entry": row.id,
        "game": row.game,
        "extension": goal.group,
        "goal": goal.title,
        "kind": kind_of(row),
        "met": "yes" if row.met else "no",
        "date": row.day,
        "score": row.score,
        "difficulty": row.difficulty,
        "marked": caveats_of(row),
        "table": row.table_id,
        "note": row.note,
    }
