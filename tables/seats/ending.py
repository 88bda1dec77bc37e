"""Closing a table early. Nothing here loads the game's rules."""

from storage.table_rows import Status
from tables.play.after_move import clear_away
from tables.posts import Post
from tables.seats.voting import Tally, vote
from tables.table import Person, Refused, Table

END = "end"


def may_end_alone(table: Table, user_id: int, moderator: bool) -> bool:
    table.check_live()
    if moderator or user_id == table.row.host_id:
        return True
    if table.row.status is Status.LOBBY:
        raise Refused("A lobby is closed by its host, or by someone who may manage threads. You can press Leave.")
    if table.seat_of(user_id) is None:
        raise Refused("A game is ended by its host, by a vote of its players, or by someone who may manage threads.")
    return False


async def close(table: Table, why: str, seat: int | None = None) -> None:
    if table.row.status is Status.PLAYING:
        table.say(why, seat)
    table.posts.append(Post(lobby=True))
    table.row.status, table.row.active_at = Status.ENDED, table.now
    for row in table.seats:
        row.waiting_since = None
        row.revision += 1
    await clear_away(table)


async def end(table: Table, user_id: int, moderator: bool) -> Tally | None:
    """End the game, or vote to. Gives the tally of a vote."""
    if not may_end_alone(table, user_id, moderator):
        return await vote_to_end(table, user_id)
    if user_id == table.row.host_id:
        await close(table, "ended the game as its host. It has no result.", table.seat_of(user_id))
    else:
        await close(table, "A moderator ended the game. It has no result.")
    return None


async def vote_to_end(table: Table, user_id: int) -> Tally:
    table.check_playing()
    table.own_seat(user_id)
    # A seat is lent so that the game goes on.
    tally = await vote(table, END, Person(user_id, ""), await_lenders=True)
    if tally.carried:
        await close(table, "The players voted to end the game. It has no result.")
    elif tally.new:
        table.say(
            f"votes to end the game: {tally.votes} of the {tally.needed} needed", table.seat_of(user_id)
        ).motion = END
    return tally
