"""Routing the ping of a season's question, just before the question goes."""

from storage import people
from tables.club.seasons.season import Season
from tables.durations import LATE_TIMER
from tables.notify.reaching import ping_time


async def route_question(season: Season) -> list[int] | None:
    """Return whom the question pings, or None if it is out of date or is to be asked later.

    While the organiser is away it goes with no ping, since another can answer it, and is asked again on their return.
    """
    if not season.has_question:
        return None
    if season.row.organiser_id is None:
        return []
    now = season.session.now
    organiser = await people.get(season.session.tx, season.row.organiser_id)
    if organiser.away_until > now:
        await _ask_again(season, organiser.away_until)
        return []
    # A question that was put off until the digest's time comes round a moment after it.
    if (ping_at := ping_time(organiser, now, news_at=now - LATE_TIMER)) > now:
        await _ask_again(season, ping_at)
        return None
    return [organiser.user_id]


async def _ask_again(season: Season, when: float) -> None:
    season.row.ask_at = when
    await season.save()
