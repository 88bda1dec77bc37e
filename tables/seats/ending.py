"""Who may end a table early, and the vote to do so. Nothing here loads the game's rules."""

from engine import Event
from storage.club import rated_games, seasons
from storage.table_rows import Status
from storage.votes import EndGame
from tables.play.finishing import close
from tables.play.follow_ups import schedule_follow_ups
from tables.posts import Ballot, Notice, RetryOffer
from tables.refusals import Refused
from tables.seats.replacing import is_free
from tables.seats.voting import Tally, vote
from tables.table import Table


def may_end_alone(table: Table, user_id: int, moderator: bool) -> bool:
    """Return False for a player who needs a vote, and refuse anyone who has no say."""
    table.check_live()
    if moderator or user_id == table.row.host_id:
        return True
    if table.row.status is Status.LOBBY:
        raise Refused("A lobby is closed by its host, or by someone who may manage threads. You can press Leave.")
    if table.seat_of(user_id) is None:
        raise Refused("A game is ended by its host, by a vote of its players, or by someone who may manage threads.")
    return False


async def is_in_season(table: Table) -> bool:
    season = await seasons.of_table(table.tx, table.id)
    return season is not None and season.live


async def ending_is_leaving(table: Table, user_id: int) -> bool:
    """Return whether ending the game outright would count as leaving it, so that nobody escapes a loss that counts.

    It does not if every other seat is open or long silent, since the player's own vote would then end it.
    """
    if table.row.status is not Status.PLAYING or table.seat_of(user_id) is None:
        return False
    if not table.row.rated and not await is_in_season(table):
        return False
    return not all([await is_free(table, seat) for seat in table.seats if seat.user_id != user_id])


async def end(table: Table, user_id: int, moderator: bool) -> None:
    """End the game at once, and refuse anyone who may only vote to."""
    if not may_end_alone(table, user_id, moderator):
        raise Refused("Only the host or a moderator ends the game outright. Use /game end to vote for it.")
    if await ending_is_leaving(table, user_id):
        await rated_games.note_leaver(table.tx, table.id, table.own_seat(user_id))
        if await is_in_season(table):
            await seasons.note_leaver(table.tx, table.id, user_id)
    if table.row.status is Status.PLAYING:
        if user_id == table.row.host_id:
            news = Event("ended the game as its host. It has no result.", table.seat_of(user_id))
            table.posts.append(Notice(news, offer=RetryOffer() if len(table.seats) == 1 else None))
        else:
            table.say("A moderator ended the game. It has no result.")
    await close(table)


async def vote_to_end(table: Table, user_id: int) -> Tally:
    table.check_playing()
    seat = table.own_seat(user_id)
    tally = await vote(table, EndGame(), user_id)
    if tally.carried:
        table.say("The players voted to end the game. It has no result.")
        await close(table)
    elif tally.new:
        news = Event(f"votes to end the game: {tally.votes} of the {tally.needed} needed", seat)
        notify = _yet_to_vote(table, tally) if tally.is_first_vote else []
        table.posts.append(Ballot(news, EndGame(), notify))
        await schedule_follow_ups(table, notify)
    return tally


def _yet_to_vote(table: Table, tally: Tally) -> list[int]:
    return [user_id for user_id in table.users if user_id not in tally.cast]


def end_ballot(table: Table, tally: Tally) -> Ballot:
    """Return a ballot that says how the vote stands, for those who have yet to vote."""
    news = Event(f"A vote to end the game is open: {tally.votes} of the {tally.needed} needed.")
    return Ballot(news, EndGame(), _yet_to_vote(table, tally))
