"""What an organiser decides about a season. Whoever decided last is the one who is pinged next."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from engine import Event
from storage.club.seasons import EntrantRow, Hitch, MatchState, Stage
from tables.club.seasons import entering, rounds
from tables.club.seasons.formats import FEWEST_ENTRANTS
from tables.club.seasons.season import Season, season_in
from tables.club.settings import Member, check_organiser
from tables.durations import SEASON_EXTENSION
from tables.host import Host, Session
from tables.play.finishing import close
from tables.posts import Notice, Signature
from tables.refusals import Refused
from tables.table import Person

_DECIDED = "That has been decided already."


async def organised_season(session: Session, member: Member, season_id: int) -> Season:
    """Return the live season, and refuse anyone but its server's organisers."""
    season = await season_in(session, member.guild_id, season_id)
    await check_organiser(session, member)
    season.check_live()
    return season


@asynccontextmanager
async def organising(host: Host, member: Member, season_id: int) -> AsyncIterator[Season]:
    """Open a session for one of the decisions below, and store it afterwards."""
    async with host.session() as session:
        season = await organised_season(session, member, season_id)
        yield season
        season.row.organiser_id = member.user_id
        if not season.needs_organiser:
            await season.retire_question()
        await season.update_card()
        await season.save()


async def start(season: Season) -> None:
    if season.row.stage is not Stage.SIGN_UP:
        raise Refused(f"{season.name} has begun already.")
    if len(season.entrants) < FEWEST_ENTRANTS:
        raise Refused(f"A season needs {FEWEST_ENTRANTS} players, and this one has {len(season.entrants)}.")
    await rounds.begin(season)


def _check_overdue(season: Season, round_seen: int) -> None:
    if not season.row.overdue or round_seen != season.row.round:
        raise Refused(_DECIDED)


def allow_more_time(season: Season, round_seen: int) -> None:
    _check_overdue(season, round_seen)
    season.row.overdue = False
    season.row.due_at = season.session.now + SEASON_EXTENSION


async def end_late_tables(season: Season, organiser: Person, round_seen: int) -> None:
    _check_overdue(season, round_seen)
    for match in season.in_state(MatchState.PLAYING):
        table = await season.session.table(match.row.table_id or 0)
        news = Event("ended the game, because its round of the season had overrun.")
        table.posts.append(Notice(news, notify=table.users, organiser=Signature(organiser.id, organiser.name)))
        await close(table)
        match.row.state = MatchState.ENDED
        await season.save_match(match)


async def settle_ended_table(season: Season, table_id: int, play_again: bool) -> None:
    """Count a table that was ended early, or open another for those who were still at it."""
    match = next((match for match in season.in_state(MatchState.IN_QUESTION) if match.row.table_id == table_id), None)
    if match is None:
        raise Refused(_DECIDED)
    if play_again:
        match.row.state, match.row.table_id = MatchState.TO_OPEN, None
        season.start_round_clock()
    else:
        match.row.state = MatchState.ENDED
    await season.save_match(match)


def player_in(season: Season, user_id: int) -> EntrantRow:
    entrant = season.entrant_of(user_id)
    if entrant is None or entrant.withdrawn:
        raise Refused("That player is no longer in the season.")
    return entrant


async def withdraw_player(season: Season, user_id: int) -> None:
    await entering.withdraw(season, player_in(season, user_id))


async def try_again(season: Season, here: int | None) -> None:
    """Go on after a hitch. If that was the channel, the season moves to where a new one would be opened."""
    if not season.row.hitch:
        raise Refused(_DECIDED)
    if season.row.hitch is Hitch.CHANNEL:
        channel_id = await entering.channel_for_season(season.session, season.row.guild_id, here)
        await season.retire_card()
        await season.retire_question()
        season.row.channel_id = channel_id
    season.row.hitch = Hitch.NONE
    if season.in_state(MatchState.TO_OPEN):
        season.start_round_clock()


async def call_off(season: Season) -> None:
    """End the season with no winner. Its games go on as ordinary ones."""
    season.row.stage = Stage.CALLED_OFF
    await season.retire_card()
