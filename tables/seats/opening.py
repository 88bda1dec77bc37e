"""Opening a table, for a new game or a rematch."""

from collections.abc import Collection, Mapping, Sequence

from engine import FIRST_PLAYER, AnyGame, Event
from engine.options import check_seats, named_first_player, settle_options
from engine.wording import count
from storage import servers, table_rows
from storage.table_rows import TableRow
from storage.timers import TimerKind
from tables.durations import LOBBY_LASTS
from tables.host import Session
from tables.posts import LobbyUpdate, Notice
from tables.refusals import Refused
from tables.seat import Seat
from tables.seats import lobby
from tables.seats.places import Place, check_place, set_place
from tables.seats.quota import check_room
from tables.table import Person, Table, find_game


async def check_opening(
    session: Session,
    opener_id: int,
    place: Place,
    key: str,
    seats: int,
    options: Mapping[str, str],
    computers: Sequence[str] = (),
) -> None:
    """Refuse a table that `open_table` would refuse, and change nothing."""
    check_setup(key, seats, options, computers)
    await check_room(session.tx, opener_id)
    await check_place(session, place, people=seats - len(computers))


def check_setup(key: str, seats: int, options: Mapping[str, str], computers: Sequence[str]) -> None:
    """Refuse seats, options or computers that no table could have. This needs no transaction."""
    game = find_game(key)
    check_seats(game.title, game.seats, seats)
    _check_options(game, seats, options)
    for level in computers:
        lobby.check_level(level)
    if len(computers) >= seats:
        raise Refused(f"With {count(len(computers), 'computer')} at {count(seats, 'seat')}, none is left for you.")


def _check_options(game: AnyGame, seats: int, options: Mapping[str, str]) -> None:
    settled = settle_options(game.options, options)
    if FIRST_PLAYER.name in settled:
        # This raises if the seat that is named does not exist.
        named_first_player(settled, seats)
    player_counts = range(lobby.fewest_players(seats), seats + 1)
    for option in game.options:
        has_effect = any(option.applies(players) for players in player_counts)
        if settled[option.name] != option.default and not has_effect:
            raise Refused(f"The option {option.name} has no effect with {count(seats, 'player')}. {option.about}")


async def open_table(
    session: Session,
    host: Person,
    place: Place,
    key: str,
    seats: int,
    options: Mapping[str, str],
    pace: float | None = None,
    computers: Sequence[str] = (),
    hints: bool = True,
) -> Table:
    """Open a lobby. A game with no seat left for another person starts at once."""
    await check_opening(session, host.id, place, key, seats, options, computers)
    table = await add_table(session, host.id, place, key, seats, pace)
    table.options = settle_options(table.game.options, options)
    table.row.hints = hints
    lobby.join(table, host)
    for level in computers:
        lobby.add_computer(table, host.id, level)
    if len(table.seats) == seats:
        await lobby.start(table, host.id)
    return table


async def rematch(
    session: Session, old: Table, user_id: int, departed: Collection[int] = (), same_deal: bool = False
) -> Table:
    """Open a full lobby in the same channel, so that nobody is put into a game without the chance to leave.

    `departed` are the old players who have left the server.
    """
    if user_id in departed:
        raise Refused("You are no longer in that table's server, so you cannot open a rematch there.")
    place = Place(old.row.guild_id, old.row.channel_id, old.row.parent_id)
    await _check_rematch(session, old, user_id, place)
    if same_deal and len(old.seats) > 1:
        raise Refused("Only a solo game can be played again on the same deal.")
    table = await add_table(session, user_id, place, old.row.game, len(old.seats), old.row.pace)
    still_offered = {option.name for option in table.game.options}
    options = {name: value for name, value in old.options.items() if name in still_offered}
    table.options = settle_options(table.game.options, options)
    table.row.hints = old.row.hints
    table.row.quick = old.row.quick
    table.row.private = old.row.private
    if same_deal:
        table.row.seed = old.row.seed
        table.row.repeated = True
    _seat_the_same_players(table, old, departed)

    others = [other for other in table.users if other != user_id]
    if not others and len(table.seats) == table.row.capacity:
        await lobby.start(table, user_id)
    else:
        kept = "players and options" if len(table.seats) == len(old.seats) else "options"
        table.posts.append(Notice(Event(f"A rematch is on, with the same {kept}."), notify=others))
        table.posts.append(LobbyUpdate())
    return table


async def _check_rematch(session: Session, old: Table, user_id: int, place: Place) -> None:
    old.own_seat(user_id)
    if old.row.live:
        raise Refused("A rematch comes after a game. This one is not over.")
    if old.row.state is None:
        raise Refused("A rematch comes after a game. Use /game new.")
    await check_place(session, place, people=len(old.users))
    await check_room(session.tx, user_id)
    for seat in old.seats:
        if seat.user_id and seat.user_id != user_id:
            await check_room(session.tx, seat.user_id, old.names[seat.number])


def _seat_the_same_players(table: Table, old: Table, departed: Collection[int]) -> None:
    """A lent seat goes back to its lender, and an open or deserted one is left out."""
    for old_seat in old.seats:
        seat = Seat.new(table.id, old_seat.number, old_seat.user_id, old_seat.name, old_seat.handle)
        if old_seat.belongs_to_computer:
            seat.give_to_computer(old_seat.computer)
        table.seats.append(seat)
    for old_seat in reversed(old.seats):
        if old_seat.is_open or old_seat.user_id in departed:
            lobby.remove_seat(table, old_seat.number)


async def add_table(session: Session, host_id: int, place: Place, key: str, seats: int, pace: float | None) -> Table:
    if not pace:
        server = await servers.get(session.tx, place.guild_id)
        pace = server.pace
    row = TableRow(
        game=key,
        guild_id=None,
        # Its place needs its id, and so is set below. Transactions run one at a time, so no other table has channel 0.
        channel_id=0,
        parent_id=None,
        lobby_channel_id=0,
        lobby_message_id=None,
        needs_thread=False,
        host_id=host_id,
        capacity=seats,
        options="{}",
        pace=pace,
        quick=find_game(key).has_drafts,
        created_at=session.now,
        active_at=session.now,
    )
    await table_rows.add(session.tx, row)
    table = await session.table_for(row)
    set_place(table, place)
    await table.set_timer(TimerKind.IDLE, table.now + LOBBY_LASTS)
    await table.set_timer(TimerKind.FOLLOW_UP, table.now + pace)
    return table
