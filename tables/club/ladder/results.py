"""A rated game from its lobby to its end: who is rated in it, who left, and each player's place."""

from typing import NamedTuple

from engine.wording import signed
from storage import past_players
from storage.club import rated_games, ratings
from storage.club.rated_games import GameRow, ResultRow
from storage.club.ratings import PlayerRow
from storage.table_rows import Status
from tables.club.ladder.eligibility import Unrated, against_the_rules, seats_on_ladder, would_be_rated
from tables.club.ladder.ratings import apply_game, rating_of
from tables.club.ladder.skill import points_of
from tables.durations import FORFEITS_APART
from tables.host import Change
from tables.posts import LobbyUpdate
from tables.table import Table


class RatingChange(NamedTuple):
    seat: int
    name: str
    """This is empty for someone who has since left the server."""
    before: int
    after: int
    left_early: bool
    provisional: bool

    @property
    def figures(self) -> str:
        mark = ", provisional" if self.provisional else ""
        return f"{self.before} → {self.after} ({signed(self.after - self.before)}{mark})"


async def follow(change: Change) -> None:
    table = change.table
    if change.deleted:
        return
    if table.row.status is Status.LOBBY:
        table.row.rated = await would_be_rated(table)
    elif change.has_started:
        await _begin(table)
    elif table.row.status is Status.PLAYING and table.row.rated:
        await _note_leavers(change)
        _check_still_rated(change)
    if change.has_closed:
        await _conclude(change)


async def _begin(table: Table) -> None:
    """Fix who is rated. Going off the ladder later escapes no result, and whoever takes over a seat has none."""
    table.row.rated = await would_be_rated(table)
    guild_id = table.row.guild_id
    if not table.row.rated or guild_id is None:
        return
    await rated_games.add(table.tx, GameRow(table_id=table.id, guild_id=guild_id, game=table.row.game))
    for seat in await seats_on_ladder(table):
        assert seat.user_id
        player = PlayerRow(guild_id=guild_id, user_id=seat.user_id, name=seat.name, handle=seat.handle)
        await ratings.put_player(table.tx, player)
        await rated_games.put_result(table.tx, ResultRow(table_id=table.id, seat=seat.number, user_id=seat.user_id))


async def _note_leavers(change: Change) -> None:
    for seat, user_id in zip(change.table.seats, change.before.users, strict=True):
        if seat.user_id != user_id:
            await rated_games.note_leaver(change.table.tx, change.table.id, seat.number)


def _check_still_rated(change: Change) -> None:
    table = change.table
    reason = against_the_rules(table)
    if table.row.guild_id != change.before.guild_id:
        reason = Unrated.MOVED
    if reason:
        table.row.rated = False
        table.say(f"This game is no longer rated, because {reason}.")
        table.posts.append(LobbyUpdate())


async def _conclude(change: Change) -> None:
    """Rate a game that is over. If it has no rated result, those who stayed beat any who left while it was rated."""
    table = change.table
    game = await rated_games.get(table.tx, table.id)
    if game is None:
        return
    results = await rated_games.results(table.tx, table.id)
    has_result = table.row.rated and table.row.status is Status.FINISHED
    if not has_result and not any(result.left_early for result in results):
        await rated_games.remove(table.tx, table.id)
        return
    left = {player.seat for player in await past_players.of_table(table.tx, table.id)}
    for result in results:
        result.by_forfeit = not has_result and await _wins_by_forfeit(change, game, result, results)
        result.counts = has_result or result.left_early or result.by_forfeit
        result.place = _place(table, result, left, has_result)
    await rated_games.close(table.tx, game, table.now)
    await apply_game(table.tx, game, results)
    if table.row.status is Status.ENDED:
        # There is no result post to show these.
        for each in await rating_changes(table):
            if each.left_early:
                table.say(f"The player who left seat {each.seat + 1} takes last place on the ladder: {each.figures}.")
            else:
                table.say(f"stayed, and so finishes above whoever left: {each.figures}.", each.seat)


async def _wins_by_forfeit(change: Change, game: GameRow, result: ResultRow, results: list[ResultRow]) -> bool:
    """Leaving is far quicker than throwing a game, so a friend who leaves again and again gives nothing more."""
    table = change.table
    if result.left_early or result.user_id is None or result.user_id not in change.before.users:
        return False
    beaten = await rated_games.forfeits_since(table.tx, game, result.user_id, table.now - FORFEITS_APART)
    return not any(other.left_early and other.user_id in beaten for other in results)


async def has_leavers(table: Table) -> bool:
    """Return whether ratings will change even if the game is ended early."""
    return any(result.left_early for result in await rated_games.results(table.tx, table.id))


def _place(table: Table, result: ResultRow, left: set[int], has_result: bool) -> int:
    """A leaver is last. Nobody else loses a place to a seat that was left, however well it was played afterwards."""
    if result.left_early:
        return len(table.seats)
    if not has_result:
        return 1
    places = table.places
    return 1 + sum(place < places[result.seat] for seat, place in enumerate(places) if seat not in left)


async def rating_changes(table: Table) -> list[RatingChange]:
    """Return what a game did to the rating of each player who is still on the ladder, best place first."""
    game = await rated_games.get(table.tx, table.id)
    if game is None:
        return []
    changes = []
    for result in await rated_games.named_results(table.tx, table.id):
        if not result.counts or result.stays_off or not result.user_id:
            continue
        assert result.mu_before is not None
        assert result.mu_after is not None
        rating = await rating_of(table.tx, game.guild_id, game.game, result.user_id)
        before, after = points_of(result.mu_before), points_of(result.mu_after)
        name = result.name or ""
        changes.append(RatingChange(result.seat, name, before, after, result.left_early, rating.provisional))
    return changes
