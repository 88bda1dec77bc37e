"""How the club hears of a table whose status, seats, host or place has changed."""

from tables.club import teams
from tables.club.finding import kept_list
from tables.club.ladder import results
from tables.club.seasons import results as season_results
from tables.host import Change, Session


async def follow(session: Session, change: Change) -> None:
    """Tell each part of the club, in the transaction that made the change. A table that they change is heard of too."""
    await results.follow(change)
    await teams.follow(change)
    await kept_list.follow(session, change)
    await season_results.follow(session, change)
