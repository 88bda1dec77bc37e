"""When a season's organiser is asked for a decision. Nothing is decided for them, and they are asked again."""

from storage import people
from storage.people import PersonRow
from tables.club.seasons.season import Season
from tables.durations import ASK_ORGANISER_EVERY
from tables.parsing.zones import next_awake
from tables.standalone_posts import SeasonQuestion


def has_question(season: Season) -> bool:
    return season.needs_organiser or (season.row.live and bool(season.replaced))


async def _organiser(season: Season) -> PersonRow:
    return await people.get(season.session.tx, season.row.organiser_id or 0)


async def ask_if_due(season: Season) -> None:
    """Owe the question, unless it is to wait for the end of the organiser's quiet hours."""
    row, now = season.row, season.session.now
    if row.ask_at is None or row.ask_at > now:
        return
    row.ask_at = None
    if not has_question(season):
        return
    organiser = await _organiser(season)
    if (awake_at := next_awake(organiser, now)) > now:
        row.ask_at = awake_at
        return
    await season.session.owe(row.guild_id, SeasonQuestion(season_id=row.id))
    if season.needs_organiser:
        row.ask_at = now + ASK_ORGANISER_EVERY


async def route_question(season: Season) -> list[int] | None:
    """Return whom the question pings, just before it goes, or None if it is not to go now.

    It goes with no ping if the organiser is away or takes a digest, since any other organiser can answer it.
    """
    if not has_question(season):
        return None
    organiser, now = await _organiser(season), season.session.now
    if (awake_at := next_awake(organiser, now)) > now:
        season.row.ask_at = awake_at
        await season.save()
        return None
    if not organiser.user_id or organiser.away_until > now or organiser.digest_at is not None:
        return []
    return [organiser.user_id]
