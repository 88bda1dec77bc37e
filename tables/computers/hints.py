"""Hints: what the hard computer player would do in a player's place."""

from engine import Decision
from engine.players import HARD
from tables.computers.computer_turns import decide
from tables.host import Host
from tables.play.turns import acting_seat
from tables.posts import LobbyUpdate
from tables.refusals import Refused
from tables.table import NO_HOST, Table


def ask_for_hint(table: Table, user_id: int) -> int:
    """Check that the user may have a hint, note it as a caveat on their result, and return their seat."""
    seat = acting_seat(table, user_id, None)
    if not table.row.hints:
        raise Refused("Hints are switched off at this table. Its host can change that with /game hints.")
    if seat not in table.waiting:
        raise Refused("The game is not waiting on you, so there is nothing to hint at.")
    if not table.game.may_hint(table.view(seat)):
        raise Refused("A hint never solves a puzzle. Ask again once you have finished it.")
    table.seats[seat].note_hint()
    return seat


async def think_of_hint(host: Host, table: Table, seat: int) -> Decision:
    """This is slow, so call it once the session has ended."""
    return await decide(host.hinter, table, seat, HARD)


def allow_hints(table: Table, user_id: int, allowed: bool) -> None:
    table.check_live()
    if table.row.host_id == NO_HOST:
        raise Refused("The club opened this table, so it has no host, and its hints stay as they are.")
    if user_id != table.row.host_id:
        raise Refused("The host switches hints on and off.")
    if allowed and table.row.rated and table.row.state:
        raise Refused("This game is rated, so its hints stay off. A rematch can have them.")
    if allowed != table.row.hints and table.row.state:
        table.say("Hints are now on." if allowed else "Hints are now off.")
    table.row.hints = allowed
    table.posts.append(LobbyUpdate())
