"""What a season's card shows, and what follows once it has been sent or refused."""

from typing import NamedTuple

from storage import standalone, table_rows
from storage.club import seasons
from storage.club.seasons import Hitch, MatchState
from tables.club.seasons.season import Season, latest_season
from tables.host import Host, Session
from tables.seats.quota import has_room
from tables.table import Table


class Shown(NamedTuple):
    season: Season
    tables: dict[int, Table]
    """This maps the number of each match of the round to its table, if it has one."""
    at_limit: list[int]
    """These entrants hold the season up, because they may sit at no more tables."""


async def shown(season: Season) -> Shown:
    tables = {}
    for match in season.this_round:
        if match.row.table_id and (row := await table_rows.get(season.session.tx, match.row.table_id)):
            tables[match.row.number] = await season.session.table_for(row)
    return Shown(season, tables, await _at_limit(season))


async def _at_limit(season: Season) -> list[int]:
    if season.row.hitch is not Hitch.QUOTA:
        return []
    waiting = [seat.entrant for match in season.in_state(MatchState.TO_OPEN) for seat in match.stayed]
    at_limit = []
    for number in waiting:
        entrant = season.entrants[number]
        if entrant.user_id and not entrant.withdrawn and not await has_room(season.session.tx, entrant.user_id):
            at_limit.append(number)
    return at_limit


async def card_posted(season: Season, channel_id: int, message_id: int) -> None:
    """Keep the new message up to date from now on, unless the season moved while it was on its way."""
    if season.row.channel_id == channel_id:
        season.row.message_id = message_id
        await seasons.update(season.session.tx, season.row)


async def question_posted(season: Season, channel_id: int, message_id: int) -> None:
    """Keep one question open at a time, and none that was answered while it was on its way."""
    if season.row.channel_id != channel_id or season.row.question_id == message_id:
        return
    await season.retire_question(asked_again=True)
    season.row.question_id = message_id
    if not season.has_question:
        await season.retire_question()
    await seasons.update(season.session.tx, season.row)


async def posts_done(session: Session, post_ids: list[int]) -> None:
    for post_id in post_ids:
        await standalone.remove_post(session.tx, post_id)


async def lose_channel(season: Season) -> None:
    """Open no more tables there. Nobody can be asked there either, so /season show is what tells of it."""
    if season.row.live:
        season.row.hitch = Hitch.CHANNEL
        season.row.ask_at = None
        await season.save()


async def hold_season(host: Host, guild_id: int, place_id: int) -> None:
    """Hold the server's season if its channel has been deleted, or the bot has been removed from the server."""
    async with host.session() as session:
        season = await latest_season(session, guild_id)
        if season and place_id in (guild_id, season.row.channel_id):
            await lose_channel(season)
