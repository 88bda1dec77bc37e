"""An organiser strikes a game from the ladder or the board of best teams, or lets it count again."""

from typing import NamedTuple

from engine import Event
from storage import past_players, table_rows
from storage.club import rated_games
from storage.club.rated_games import GameRow
from storage.table_rows import Status
from tables.club.ladder.ratings import work_out_again
from tables.club.settings import Member, check_organiser
from tables.host import Session
from tables.posts import Notice, Signature
from tables.refusals import Refused
from tables.table import Table, find_game

GAMES_ON_A_PAGE = 20


class PastGame(NamedTuple):
    table: Table
    names: list[str]
    """These are of all who played, including any who left."""
    ended_at: float
    voided: bool


class PastGames(NamedTuple):
    games: list[PastGame]
    has_older: bool


async def past_games(session: Session, member: Member, game: str, page: int) -> PastGames:
    """Return a page of the games that an organiser could void or restore, newest first."""
    await check_organiser(session, member)
    latest = rated_games.latest_finished if find_game(game).cooperative else rated_games.latest
    rows = await latest(session.tx, member.guild_id, game, page * GAMES_ON_A_PAGE, GAMES_ON_A_PAGE + 1)
    games = [await _past_game(session, row.table_id, row.ended_at, row.voided) for row in rows[:GAMES_ON_A_PAGE]]
    return PastGames(games, has_older=len(rows) > GAMES_ON_A_PAGE)


async def past_game(session: Session, member: Member, table_id: int) -> PastGame:
    game = await _game_to_void(session, member, table_id)
    assert game.ended_at is not None
    return await _past_game(session, table_id, game.ended_at, game.voided)


async def _past_game(session: Session, table_id: int, ended_at: float, voided: bool) -> PastGame:
    table = await session.table(table_id)
    names = [name for name, seat in zip(table.names, table.seats, strict=True) if not seat.is_open]
    names += [player.name for player in await past_players.of_table(session.tx, table_id)]
    return PastGame(table, list(dict.fromkeys(names)) or table.names, ended_at, voided)


async def _game_to_void(session: Session, member: Member, table_id: int) -> GameRow:
    """Another server's table gets the same refusal as one that does not exist."""
    await check_organiser(session, member)
    game = await rated_games.get(session.tx, table_id)
    if game is None:
        # A co-operative game is not rated, and has a row only once it has been voided.
        row = await table_rows.get(session.tx, table_id)
        if row and row.guild_id and row.status is Status.FINISHED and find_game(row.game).cooperative:
            game = GameRow(table_id=table_id, guild_id=row.guild_id, game=row.game, ended_at=row.active_at)
    if game is None or game.guild_id != member.guild_id or game.ended_at is None:
        raise Refused("That game has no result on this server's ladder.")
    return game


async def set_voided(session: Session, member: Member, organiser_name: str, table_id: int, voided: bool) -> Table:
    """Void the game or restore it, work the ladder out again, and tell the game's thread who did so."""
    game = await _game_to_void(session, member, table_id)
    table = await session.table(table_id)
    if game.voided == voided:
        return table
    if await rated_games.get(session.tx, table_id) is None:
        await rated_games.add(session.tx, game)
    await rated_games.set_voided(session.tx, table_id, voided)
    await work_out_again(session.tx, game.guild_id, game.game)
    if voided:
        deed = "has voided this game. It no longer counts on the ladder."
    else:
        deed = "has restored this game. It counts on the ladder again."
    table.posts.append(Notice(Event(deed), organiser=Signature(member.user_id, organiser_name)))
    return table
