"""A page of a person's log, with the figures for its chart."""

from collections import Counter
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from render.play_chart import Bar, GameRecord
from storage import people
from storage.solo import plays
from storage.solo.plays import PlayRow
from tables.host import Host
from tables.parsing.lengths import add_months
from tables.parsing.zones import local_day
from tables.solo.plays.editions import title_of
from tables.solo.plays.entries import Play

PLAYS_ON_A_PAGE = 8
_BARS = 12
_SCORES_CHARTED = 20


class LogPage(NamedTuple):
    total: int
    number: int
    last_number: int
    plays: list[Play]
    bars: list[Bar]
    records: list[GameRecord]


async def today_for(host: Host, user_id: int) -> date:
    async with host.session() as session:
        return local_day(await people.get(session.tx, user_id), session.now)


async def log_page(host: Host, user_id: int, game: str, number: int) -> LogPage:
    """Return a page of one game's plays, or of all if `game` is empty. The newest come first."""
    today = await today_for(host, user_id)
    return await host.in_worker(user_id, partial(_read_page, host.database.path, user_id, game, number, today))


def _read_page(database: Path, user_id: int, game: str, number: int, today: date) -> LogPage:
    rows = [row for row in plays.whole_log(database, user_id) if game in ("", row.game)]
    if not rows:
        return LogPage(0, 0, 0, [], [], [])
    last_number = (len(rows) - 1) // PLAYS_ON_A_PAGE
    number = min(max(number, 0), last_number)
    attempts = plays.all_attempts(database, user_id)
    on_page = rows[::-1][number * PLAYS_ON_A_PAGE :][:PLAYS_ON_A_PAGE]
    listed = [Play(row, attempts.get(row.entry_id or 0)) for row in on_page]
    most_played = Counter(row.game for row in rows).most_common()
    records = [_record(key, [row for row in rows if row.game == key]) for key, _ in most_played]
    return LogPage(len(rows), number, last_number, listed, _bars(rows, today), records)


def _record(game: str, rows: list[PlayRow]) -> GameRecord:
    scores = [row.score for row in rows if row.score is not None]
    wins = len([row for row in rows if row.won])
    return GameRecord(title_of(game), len(rows), wins, max(scores, default=None), scores[-_SCORES_CHARTED:])


def _bars(rows: list[PlayRow], today: date) -> list[Bar]:
    """Count the plays of each month, or of each year if the log is older than the months that fit."""
    latest = max(today, date.fromisoformat(rows[-1].day))
    months = [add_months(latest.replace(day=1), -back) for back in reversed(range(_BARS))]
    if rows[0].day >= months[0].isoformat():
        in_month = Counter(row.day[:7] for row in rows)
        return [Bar(f"{month:%b}", f"{month:%B %Y}", in_month[f"{month:%Y-%m}"]) for month in months]
    in_year = Counter(int(row.day[:4]) for row in rows)
    years = range(min(in_year), latest.year + 1)[-_BARS:]
    return [Bar(f"’{year % 100:02}", str(year), in_year[year]) for year in years]
