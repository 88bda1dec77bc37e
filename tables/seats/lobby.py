"""Opening a table, seating its players and starting the game."""

import secrets
from collections.abc import Mapping, Sequence

from engine import FIRST_PLAYER, Event
from engine.options import check_seats, named_first_player, settle_options
from engine.players import LEVELS
from engine.wording import count, listed, quoted
from storage import servers, table_rows
from storage.table_rows import SeatRow, Status, TableRow
from storage.timers import Timer
from tables.durations import LOBBY_LASTS, SLEEP_AFTER
from tables.host import Session
from tables.play.after_move import follow_plans, pass_turn
from tables.play.recording import keep_checkpoint
from tables.posts import Post
from tables.seats.places import Place, check_place, settle_in
from tables.seats.quota import check_room
from tables.table import Person, Refused, Table, find_game


async def check_opening(
    session: Session, place: Place, key: str, seats: int, options: Mapping[str, str], computers: Sequence[str] = ()
) -> None:
    game = find_game(key)
    check_seats(game.title, game.seats, seats)
    if FIRST_PLAYER.name in (settled := settle_options(game.options, options)):
        named_first_player(settled, seats)
    for option in game.options:
        if settled[option.name] != option.default and not any(map(option.applies, range(min(seats, 2), seats + 1))):
            raise Refused(f"The option {option.name} has no effect with {count(seats, 'player')}. {option.about}")
    for level in computers:
        check_level(level)
    if len(computers) >= seats:
        raise Refused(f"With {count(len(computers), 'computer')} at {count(seats, 'seat')}, none is left for you.")
    await check_place(session, place, seats - len(computers))


async def lay_table(session: Session, host: Person, place: Place, key: str, seats: int, pace: float | None) -> Table:
    await check_room(session.tx, host.id)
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
        pace=pace or (await servers.get(session.tx, place.guild_id)).pace,
        created_at=session.now,
        active_at=session.now,
    )
    await table_rows.add(session.tx, row)
    table = await session.table_for(row)
    settle_in(table, place)
    await table.set_timer(Timer.IDLE, table.now + LOBBY_LASTS)
    return table


async def open_table(
    session: Session,
    host: Person,
    place: Place,
    key: str,
    seats: int,
    options: Mapping[str, str],
    pace: float | None = None,
    computers: Sequence[str] = (),
) -> Table:
    """A game with no seat for another person starts at once."""
    await check_opening(session, place, key, seats, options, computers)
    table = await lay_table(session, host, place, key, seats, pace)
    table.options = settle_options(table.game.options, options)
    join(table, host)
    for level in computers:
        add_computer(table, host.id, level)
    if seats == len(table.seats):
        await start(table, host.id)
    return table


async def rematch(session: Session, old: Table, user_id: int) -> Table:
    """A full lobby in the same channel, so that nobody is put into a game without the chance to leave."""
    asker, row = old.seats[old.own_seat(user_id)], old.row
    if row.live or row.state is None:
        raise Refused("A rematch comes after a game. " + ("This one is not over." if row.live else "Use /game new."))
    place = Place(row.guild_id, row.channel_id, row.parent_id)
    await check_place(session, place, len(old.users))
    table = await lay_table(session, Person(user_id, asker.name), place, row.game, len(old.seats), row.pace)
    for seat in old.seats:
        if seat.user_id and seat is not asker:
            await check_room(session.tx, seat.user_id, seat.name)
    known = {option.name for option in table.game.options}
    table.options = settle_options(table.game.options, {name: old.options[name] for name in known & set(old.options)})
    table.seats += [
        SeatRow(table_id=table.id, seat=seat.seat, user_id=seat.user_id, name=seat.name, handle=seat.handle)
        for seat in old.seats
    ]
    table.row.hints = row.hints
    for seat in reversed(old.seats):
        if seat.computer and not seat.user_id:
            seat_computer(table.seats[seat.seat], seat.computer)
        elif not seat.user_id:
            _remove_seat(table, seat.seat)
    if len(table.seats) == table.row.capacity and table.users == [user_id]:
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


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise Refused(f"A computer player is {listed(LEVELS, 'or')}, not {quoted(level)}.")


def seat_computer(seat: SeatRow, level: str) -> None:
    seat.computer, seat.name, seat.handle = level, f"Computer {seat.seat + 1} ({level})", ""


def _check_host(table: Table, user_id: int, what: str) -> None:
    _check_open(table)
    if user_id != table.row.host_id:
        raise Refused(f"Only the host chooses the {what}.")


def add_computer(table: Table, user_id: int, level: str, seat: int | None = None) -> None:
    """In a free seat or a computer's. Naming the seat makes a double click harmless."""
    _check_host(table, user_id, "computer players")
    check_level(level)
    seat = len(table.seats) if seat is None else min(seat, len(table.seats))
    if seat >= table.row.capacity or any(one.user_id for one in table.seats[seat : seat + 1]):
        raise Refused("That seat is taken.")
    table.seats[seat : seat + 1] = [SeatRow(table_id=table.id, seat=seat, user_id=None, name="", handle="")]
    seat_computer(table.seats[seat], level)


def remove_computer(table: Table, user_id: int, seat: int, seated: int = 0) -> None:
    """`seated` is how many the host saw. Seats close up, so without it a double click would remove the next too."""
    _check_host(table, user_id, "computer players")
    if seated not in (0, len(table.seats)):
        raise Refused("The seats have just changed, so nobody was removed.")
    if not any(one.computer for one in table.seats[seat : seat + 1]):
        raise Refused("No computer has that seat.")
    _remove_seat(table, seat)


def _remove_seat(table: Table, seat: int) -> None:
    del table.seats[seat]
    for number, row in enumerate(table.seats):
        row.seat = number
        if row.computer:
            seat_computer(row, row.computer)
    if (named := table.options.get(FIRST_PLAYER.name, "")).isdigit() and int(named) > seat:
        first = FIRST_PLAYER.default if int(named) == seat + 1 else str(int(named) - 1)
        table.options |= {FIRST_PLAYER.name: first}


def leave(table: Table, user_id: int) -> None:
    _check_open(table)
    if (seat := table.seat_of(user_id)) is None:
        raise Refused("You have no seat at this table.")
    _remove_seat(table, seat)
    if not table.users:
        table.row.status = Status.ENDED
    elif user_id == table.row.host_id:
        table.row.host_id = table.users[0]


def set_options(table: Table, user_id: int, options: Mapping[str, str]) -> None:
    _check_host(table, user_id, "options")
    table.options = settle_options(table.game.options, table.options | dict(options))


def computer_id(seat: SeatRow) -> int:
    return -1 - seat.seat


def name_first_player(table: Table, user_id: int, named_id: int | None) -> None:
    """A computer is named by `computer_id`."""
    seat = next((one.seat for one in table.seats if named_id == (one.user_id or computer_id(one))), None)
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
        raise Refused("Nobody else has joined yet. Add a computer, or for a solo game use /game new with seats: 1.")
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
