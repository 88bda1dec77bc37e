"""A server's ladder as it is shown, and staying off it."""

from typing import NamedTuple

from games import CATALOG
from storage.club import ratings, teams
from storage.club.ratings import PlayerRow
from storage.table_rows import Status
from tables.club.ladder.eligibility import would_be_rated
from tables.club.ladder.skill import Rating
from tables.host import Session
from tables.posts import LobbyUpdate
from tables.table import Person


class Rung(NamedTuple):
    place: int | None
    """A provisional rating has no place yet. Equal ratings share one."""
    person: Person
    rating: Rating


async def ladder_of(session: Session, guild_id: int, game: str) -> list[Rung]:
    """Return the settled ratings, best first, and then the provisional ones."""
    settled: list[Rung] = []
    provisional = []
    for row in await ratings.listed(session.tx, guild_id, game):
        person, rating = Person(row.user_id, row.name, row.handle), Rating(row.mu, row.sigma, row.games, row.wins)
        if rating.provisional:
            provisional.append(Rung(None, person, rating))
        elif settled and settled[-1].rating.points == rating.points:
            settled.append(Rung(settled[-1].place, person, rating))
        else:
            settled.append(Rung(len(settled) + 1, person, rating))
    return settled + provisional


async def _games_of(session: Session, guild_id: int, user_id: int) -> list[str]:
    rated = await ratings.games_of(session.tx, guild_id, user_id)
    return rated or await teams.games_of(session.tx, guild_id, user_id)


async def usual_game(session: Session, guild_id: int, user_id: int) -> str:
    """Return the game whose ladder to show unasked: the person's most played, or else the server's."""
    played = [*await _games_of(session, guild_id, user_id), await ratings.busiest_game(session.tx, guild_id)]
    return next((game for game in played if game and game in CATALOG), next(iter(CATALOG)))


async def note_visit(session: Session, guild_id: int, person: Person) -> None:
    """List again someone who has a rating or a team here, and has come back to the server."""
    is_unlisted = await ratings.player(session.tx, guild_id, person.id) is None
    if is_unlisted and await _games_of(session, guild_id, person.id):
        await ratings.put_player(session.tx, _player_row(guild_id, person, off=False))


async def stays_off(session: Session, guild_id: int, user_id: int) -> bool:
    player = await ratings.player(session.tx, guild_id, user_id)
    return player is not None and player.stays_off


async def set_stays_off(session: Session, guild_id: int, person: Person, off: bool) -> None:
    """Take the person off all the server's ladders or put them back, and keep their lobbies true."""
    await ratings.put_player(session.tx, _player_row(guild_id, person, off))
    for table in await session.tables_of(person.id):
        if table.row.status is Status.LOBBY and table.row.rated != await would_be_rated(table):
            table.row.rated = not table.row.rated
            table.posts.append(LobbyUpdate())


def _player_row(guild_id: int, person: Person, off: bool) -> PlayerRow:
    return PlayerRow(guild_id=guild_id, user_id=person.id, name=person.name, handle=person.handle, stays_off=off)
