"""Opening a table, seating its players and starting the game."""

import secrets
from collections.abc import Mapping

from engine import FIRST_PLAYER, Event
from engine.options import check_seats, named_first_player, settle_options
from engine.wording import count
from storage import servers, table_rows
from storage.table_rows import SeatRow, Status, TableRow
from storage.timers import Timer
from tables.host import Sitting
from tables.passing import follow_plans, pass_turn
from tables.places import Place, check_place, settle_in
from tables.posts import Post
from tables.recording import keep_checkpoint
from tables.spans import LOBBY_LASTS, SLEEP_AFTER
from tables.table import Person, Refused, Table, find_game


async def check_opening(sitting: Sitting, place: Place, key: str, seats: int, options: Mapping[str, str]) -> None:
    game = find_game(key)
    check_seats(game.title, game.seats, seats)
    if FIRST_PLAYER.name in (settled := settle_options(game.options, options)):
        named_first_player(settled, seats)
    for option in game.options:
        if settled[option.name] != option.default and not any(map(option.applies, range(min(seats, 2), seats + 1))):
            raise Refused(f"The option {option.name} has no effect with {count(seats, 'player')}. {option.about}")
    await check_place(sitting, place, seats)


async def lay_table(sitting: Sitting, host: Person, place: Place, key: str, seats: int, pace: float | None) -> Table:
    row = TableRow(
        game=key,
        guild_id=None,
        # Until it has a place. Transactions run one at a time, so no other table can be here.
        channel_id=0,
        parent_id=None,
        lobby_channel_id=0,
        lobby_message_id=None,
        needs_thread=False,
        host_id=host.id,
        capacity=seats,
        options="{}",
        pace=pace or (await servers.get(sitting.tx, place.guild_id)).pace,
        created_at=sitting.now,
        active_at=sitting.now,
    )
    await table_rows.add(sitting.tx, row)
    table = await sitting.around(row)
    settle_in(table, place)
    await table.set_timer(Timer.IDLE, table.now + LOBBY_LASTS)
    return table


async def open_table(
    sitting: Sitting,
    host: Person,
    place: Place,
    key: str,
    seats: int,
    options: Mapping[str, str],
    pace: float | None = None,
) -> Table:
    """A solo game starts at once."""
    await check_opening(sitting, place, key, seats, options)
    table = await lay_table(sitting, host, place, key, seats, pace)
    table.options = settle_options(table.game.options, options)
    join(table, host)
    if seats == 1:
        await start(table, host.id)
    return table


async def rematch(sitting: Sitting, old: Table, user_id: int) -> Table:
    """A full lobby in the same channel, so that nobody is put into a game without the chance to leave."""
    asker, row = old.seats[old.own_seat(user_id)], old.row
    if row.live or row.state is None:
        raise Refused("A rematch comes after a game. " + ("This one is not over." if row.live else "Use /game new."))
    place = Place(row.guild_id, row.channel_id, row.parent_id)
    await check_place(sitting, place, len(old.seats))
    table = await lay_table(sitting, Person(user_id, asker.name), place, row.game, len(old.seats), row.pace)
    known = {option.name for option in table.game.options}
    table.options = settle_options(table.game.options, {name: old.options[name] for name in known & set(old.options)})
    table.seats += [
        SeatRow(table_id=table.id, seat=seat.seat, user_id=seat.user_id, name=seat.name, handle=seat.handle)
        for seat in old.seats
    ]
    for seat in reversed(old.seats):
        if not seat.user_id:
            _remove_seat(table, seat.seat)
    if table.row.capacity == 1:
        await start(table, user_id)
    else:
        table.say("A rematch is on, with the same players and options.").notify = [
            one for one in table.users if one != user_id
        ]
        table.posts.append(Post(lobby=True))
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


def _remove_seat(table: Table, seat: int) -> None:
    del table.seats[seat]
    for number, row in enumerate(table.seats):
        row.seat = number
    if (named := table.options.get(FIRST_PLAYER.name, "")).isdigit() and int(named) > seat:
        first = FIRST_PLAYER.default if int(named) == seat + 1 else str(int(named) - 1)
        table.options |= {FIRST_PLAYER.name: first}


def leave(table: Table, user_id: int) -> None:
    _check_open(table)
    if (seat := table.seat_of(user_id)) is None:
        raise Refused("You have no seat at this table.")
    _remove_seat(table, seat)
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
    table.components = table.components or game.components
    table.state = game.start(seated, table.options, seed, table.components)
    await table_rows.keep_components(table.tx, table.components.digest, table.components.json)
    row.status, row.seed = Status.PLAYING, str(seed)
    row.components, row.rules_version = table.components.digest, game.rules_version
    row.corrected = table.components != game.components
    await keep_checkpoint(table)
    order = [Event(f"has seat {seat + 1}", seat) for seat in range(seated)] if seated > 1 else []
    table.posts.append(Post(events=[Event(f"{game.title} begins", heading=True), *order], checkpoint=row.checkpoint))
    await table.set_timer(Timer.IDLE, table.now + SLEEP_AFTER)
    await follow_plans(table)
    await pass_turn(table, present=None)
