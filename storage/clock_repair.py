"""Putting right the times that were stored while the clock was fast. These walk every row, so play never runs them."""

from storage import archives
from storage.database import Transaction

_TIMES_PAST = {
    "tables": ("created_at", "active_at", "paused_at"),
    "seats": ("waiting_since", "heard_at", "called_at", "nudged_at", "visited_at", "recap_since", "invited_at"),
    "queue_entries": ("joined_at", "news_at"),
    "posts": ("owed_at",),
    "standalone_posts": ("owed_at",),
    "votes": ("cast_at",),
    "rated_games": ("ended_at",),
    "invitations": ("invited_at",),
}
"""These columns say when something happened, so none can truly be in the future."""
_TIMES_AHEAD = (
    ("timers", "due"),
    ("standalone_timers", "due"),
    ("queue_entries", "confirm_by"),
    ("queue_entries", "rests_until"),
    ("seasons", "due_at"),
    ("seasons", "ask_at"),
    ("seats", "snoozed_until"),
    ("people", "snoozed_until"),
)


async def last_activity(tx: Transaction) -> float:
    return await tx.value(float, "SELECT max(active_at) FROM tables") or 0.0


async def tables_pinged_after(tx: Transaction, moment: float) -> list[int]:
    return await tx.column(int, "SELECT DISTINCT table_id FROM seats WHERE called_at > ? AND calls > 0", moment)


async def tables_asleep_after(tx: Transaction, moment: float) -> list[int]:
    sql = "SELECT id FROM tables WHERE status = 'playing' AND pause = 'asleep' AND paused_at > ?"
    return await tx.column(int, sql, moment)


async def pull_back(tx: Transaction, leapt_to: float, now: float) -> None:
    """Date what has happened no later than now, and bring what is due forward by as much as the clock was fast."""
    fast_by = leapt_to - now
    for table, column in _TIMES_AHEAD:
        await tx.run(f"UPDATE {table} SET {column} = {column} - ? WHERE {column} >= ?", fast_by, leapt_to)
    # A reminder that came early does not lengthen the gap before the next.
    await tx.run("UPDATE seats SET calls = calls - 1 WHERE called_at > ? AND calls > 1", now)
    sql = "UPDATE people SET away_until = away_until - away_since + ?, away_since = ? WHERE away_since > ?"
    await tx.run(sql, now, now, now)
    sql = """UPDATE moves SET played_at = ?
             WHERE played_at > ? AND table_id IN (SELECT id FROM tables WHERE active_at > ?)"""
    await tx.run(sql, now, now, now)
    await archives.pull_back(tx, now)
    for table, columns in _TIMES_PAST.items():
        for column in columns:
            await tx.run(f"UPDATE {table} SET {column} = ? WHERE {column} > ?", now, now)
