"""Opening a season, joining it and withdrawing from it."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from engine import FIRST_PLAYER
from storage import servers
from storage.club import seasons
from storage.club.seasons import EntrantRow, SeasonRow, Stage
from tables.club.seasons.formats import MOST_ENTRANTS
from tables.club.seasons.season import Season, latest_season, load
from tables.club.settings import Member, check_organiser, club_channel
from tables.durations import ROUND_PACES, SIGN_UP_LASTS
from tables.host import Session
from tables.refusals import Refused
from tables.seats.opening import check_setup
from tables.seats.places import Place, check_place
from tables.seats.quota import check_room
from tables.table import Person, find_game


class Terms(NamedTuple):
    """These are what an organiser chooses. Lengths are in seconds, and None stands for the usual."""

    game: str
    options: Mapping[str, str]
    pace: float | None = None
    sign_up: float | None = None
    round_length: float | None = None


async def open_season(session: Session, member: Member, here: int | None, terms: Terms) -> Season:
    await check_organiser(session, member)
    if FIRST_PLAYER.name in terms.options:
        raise Refused(f"A season's players take turns at going first, so leave out {FIRST_PLAYER.name}.")
    check_setup(terms.game, find_game(terms.game).seats[-1], terms.options, computers=())
    last = await seasons.latest(session.tx, member.guild_id)
    if last and last.live:
        raise Refused(f"A server has one season at a time, and season {last.number} is not over. See /season show.")
    pace = terms.pace or (await servers.get(session.tx, member.guild_id)).pace
    row = SeasonRow(
        guild_id=member.guild_id,
        number=last.number + 1 if last else 1,
        game=terms.game,
        options=msgspec.json.encode(terms.options).decode(),
        pace=pace,
        round_length=terms.round_length or pace * ROUND_PACES,
        organiser_id=member.user_id,
        channel_id=await channel_for_season(session, member.guild_id, here),
        due_at=session.now + (terms.sign_up or SIGN_UP_LASTS),
    )
    await seasons.add(session.tx, row)
    season = Season(session, row, entrants=[], matches=[])
    await season.update_card()
    await season.save()
    return season


async def channel_for_season(session: Session, guild_id: int, here: int | None) -> int:
    channel_id = await club_channel(session, guild_id, here)
    await check_place(session, Place(guild_id, channel_id, new_thread=True), people=2)
    return channel_id


async def join(season: Season, person: Person, can_write_there: bool) -> None:
    """Enter the person. `can_write_there` says whether Discord lets them into the threads of the season's channel."""
    season.check_live()
    if season.entrant_of(person.id):
        return
    if season.row.stage is not Stage.SIGN_UP:
        raise Refused(f"{season.name} has begun, so nobody more can join. You can watch its tables.")
    if len(season.entrants) >= MOST_ENTRANTS:
        raise Refused(f"{season.name} is full, with {MOST_ENTRANTS} players.")
    if not can_write_there:
        raise Refused("You cannot write in the threads of the season's channel:", [season.row.channel_id])
    await check_room(season.session.tx, person.id)
    number = max(season.entrants, default=0) + 1
    row = EntrantRow(season_id=season.row.id, entrant=number, user_id=person.id, name=person.name, handle=person.handle)
    season.entrants[number] = row
    await seasons.put_entrant(season.session.tx, row)
    await season.update_card()


def check_entered(season: Season, user_id: int) -> EntrantRow:
    season.check_live()
    entrant = season.entrant_of(user_id)
    if entrant is None or entrant.withdrawn:
        raise Refused(f"You are not in season {season.row.number}.")
    return entrant


async def withdraw(season: Season, entrant: EntrantRow) -> None:
    """Seat the entrant no more. A game that they are in goes on, since only they or its players can open their seat."""
    if season.row.stage is Stage.SIGN_UP:
        del season.entrants[entrant.entrant]
        await seasons.remove_entrant(season.session.tx, entrant)
    else:
        entrant.withdrawn = True
        await seasons.put_entrant(season.session.tx, entrant)
    await season.update_card()


async def leave_season(session: Session, guild_id: int, user_id: int) -> None:
    """Withdraw someone who has left the server, and ping them no more as its organiser."""
    season = await latest_season(session, guild_id)
    if season is None or not season.row.live:
        return
    entrant = season.entrant_of(user_id)
    if entrant and not entrant.withdrawn:
        await withdraw(season, entrant)
    if season.row.organiser_id == user_id:
        season.row.organiser_id = None
        await season.save()


async def forget_entrant(session: Session, user_id: int) -> None:
    """Take the person out of every season. Their results stay with no name, since others' points rest on them."""
    await seasons.forget_organiser(session.tx, user_id)
    for row in await seasons.entered_by(session.tx, user_id):
        season = await load(session, row)
        entrant = season.entrant_of(user_id)
        assert entrant is not None
        entrant.user_id, entrant.name, entrant.handle = None, f"Player {entrant.entrant}", ""
        if row.live:
            await withdraw(season, entrant)
        else:
            await seasons.put_entrant(session.tx, entrant)
