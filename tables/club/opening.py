"""Opening and starting a table for people whom the club has brought together, with no lobby to wait in."""

from collections.abc import Mapping, Sequence

from engine import FIRST_PLAYER, Event
from engine.options import BadSetup, settle_options
from tables.host import Session
from tables.posts import Notice
from tables.seats import lobby, opening
from tables.seats.places import Place, check_place
from tables.seats.quota import check_room
from tables.table import NO_HOST, Person, Table


async def start_table(
    session: Session,
    place: Place,
    game: str,
    people: Sequence[Person],
    news: str,
    *,
    options: Mapping[str, str] | None = None,
    pace: float | None = None,
    computers: Sequence[str] = (),
    in_seat_order: bool = False,
) -> Table:
    """Seat the people in their order, and then the computers, and start the game.

    `place` is a text channel with `new_thread` set. `news` opens the thread and pings the people, which brings them
    into it. With `in_seat_order`, the first seat goes first.

    Nothing is sent here: the outbox makes the thread. So a caller that stores the table's id in the same transaction
    opens it exactly once. A refusal leaves no table behind, and so can be caught inside the transaction.
    """
    seats = len(people) + len(computers)
    chosen = dict(options or {})
    opening.check_setup(game, seats, chosen, computers)
    await check_place(session, place, len(people))
    for person in people:
        await check_room(session.tx, person.id, person.name)

    first = people[0].id
    table = await opening.add_table(session, first, place, game, seats, pace)
    if in_seat_order and FIRST_PLAYER in table.game.options:
        chosen[FIRST_PLAYER.name] = "1"
    table.options = settle_options(table.game.options, chosen)
    table.row.hints = bool(computers)
    for person in people:
        lobby.join(table, person)
    for level in computers:
        lobby.add_computer(table, first, level)
    table.posts.append(Notice(Event(news), notify=table.users))
    try:
        await lobby.start(table, first)
    except BadSetup:
        # Only dealing the game shows that the owner's components will not do for it.
        await session.delete(table)
        raise
    if len(people) > 1:
        # A host can end a game alone, and none of these people has been chosen for that.
        table.row.host_id = NO_HOST
    return table
