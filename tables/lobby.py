"""Opening a table, seating its players and starting the game."""

import secrets
from collections.abc import Mapping
from typing import NamedTuple

from engine import FIRST_PLAYER, Event
from engine.options import check_seats, named_first_player, settle_options
from engine.wording import count
from storage import table_rows
from storage.table_rows import SeatRow, Status, TableRow
from tables.host import Sitting
from tables.posts import Post
from tables.table import Person, Refused, Table, find_game
from tables.turns import keep_checkpoint, pass_turn


class Place(NamedTuple):
    guild_id: int | None
    channel_id: int
    parent_id: int | None = None
    """The channel that this one is a thread of."""
    new_thread: bool = False
    """The game gets a thread of its own under the channel."""


async def check_free(sitting: Sitting, channel_id: int) -> None:
    if (row := await table_rows.latest_in(sitting.tx, channel_id)) and row.live:
        raise Refused("A table is already open here. Finish it, close it with /game end, or use another channel.")


async def check_opening(sitting: Sitting, place: Place, key: str, seats: int, options: Mapping[str, str]) -> None:
    game = find_game(key)
    check_seats(game.title, game.seats, seats)
    if FIRST_PLAYER.name in (settled := settle_options(game.options, options)):
        named_first_player(settled, seats)
    for option in game.options:
        if settled[option.name] != option.default and not any(map(option.applies, range(min(seats, 2), seats + 1))):
            raise Refused(f"The option {option.name} has no effect with {count(seats, 'player')}. {option.about}")
    if place.guild_id is None and seats > 1:
        raise Refused("Nobody can join you in a DM. Play solo here with seats: 1, or open the table in a server.")
    if not place.new_thread:
        await check_free(sitting, place.channel_id)


async def open_table(
    sitting: Sitting, host: Person, place: Place, message_id: int, key: str, seats: int, options: Mapping[str, str]
) -> Table:
    """`message_id` is the lobby's. A solo game starts at once."""
    await check_opening(sitting, place, key, seats, options)
    row = TableRow(
        game=key,
        guild_id=place.guild_id,
        channel_id=message_id if place.new_thread else place.channel_id,
        parent_id=place.channel_id if place.new_thread else place.parent_id,
        lobby_channel_id=place.channel_id,
        lobby_message_id=message_id,
        needs_thread=place.new_thread,
        host_id=host.id,
        capacity=seats,
        options="{}",
        created_at=sitting.now,
        active_at=sitting.now,
    )
    await table_rows.add(sitting.tx, row)
    table = await sitting.around(row)
    table.options = settle_options(table.game.options, options)
    join(table, host)
    if seats == 1:
        await start(table, host.id)
    return table


def _check_open(table: Table) -> None:
    if table.row.status is not Status.LOBBY:
        raise Refused("This game has already started." if table.row.live else "This table is closed.")
    table.row.active_at = table.now


def join(table: Table, person: Person) -> None:
    _check_open(table)
    if table.seat_of(person.id) is not None:
        raise Refused("You already have a seat at this table.")
    if len(table.seats) == table.row.capacity:
        raise Refused(f"All {table.row.capacity} seats are taken. You can still watch.")
    seat = len(table.seats)
    table.seats.append(SeatRow(table_id=table.id, seat=seat, user_id=person.id, name=person.name, handle=person.handle))


def leave(table: Table, user_id: int) -> None:
    _check_open(table)
    if (seat := table.seat_of(user_id)) is None:
        raise Refused("You have no seat at this table.")
    del table.seats[seat]
    for number, row in enumerate(table.seats):
        row.seat = number
    if (named := table.options.get(FIRST_PLAYER.name, "")).isdigit() and int(named) > seat:
        first = FIRST_PLAYER.default if int(named) == seat + 1 else str(int(named) - 1)
        table.options |= {FIRST_PLAYER.name: first}
    if not table.seats:
        table.row.status = Status.ENDED
    elif user_id == table.row.host_id:
        table.row.host_id = table.seats[0].user_id or 0


def set_options(table: Table, user_id: int, options: Mapping[str, str]) -> None:
    _check_open(table)
    if user_id != table.row.host_id:
        raise Refused("Only the host chooses the options.")
    table.options = settle_options(table.game.options, table.options | dict(options))


def name_first_player(table: Table, user_id: int, named_id: int | None) -> None:
    seat = None if named_id is None else table.seat_of(named_id)
    if named_id is not None and seat is None:
        raise Refused("That player has left the table.")
    set_options(table, user_id, {FIRST_PLAYER.name: FIRST_PLAYER.default if seat is None else str(seat + 1)})


def secret_seed() -> int:
    return secrets.randbits(128)


async def start(table: Table, user_id: int) -> None:
    _check_open(table)
    row, game, seated = table.row, table.game, len(table.seats)
    if table.seat_of(user_id) is None or (user_id != row.host_id and seated < row.capacity):
        raise Refused("The host starts the game. Once every seat is taken, any player may.")
    if seated < min(2, row.capacity):
        raise Refused("Nobody else has joined yet. To play alone, leave this table and use /game new with seats: 1.")
    seed = secret_seed()
    table.components = game.components
    table.state = game.start(seated, table.options, seed, table.components)
    await table_rows.keep_components(table.tx, table.components.digest, table.components.json)
    row.status, row.seed = Status.PLAYING, str(seed)
    row.components, row.rules_version = table.components.digest, game.rules_version
    await keep_checkpoint(table)
    order = [Event(f"has seat {seat + 1}", seat) for seat in range(seated)] if seated > 1 else []
    table.posts.append(Post(events=[Event(f"{game.title} begins", heading=True), *order], checkpoint=row.checkpoint))
    await pass_turn(table, present=None)
