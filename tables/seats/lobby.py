"""The lobby: seating players and computers, choosing options, and starting the game."""

import secrets
from collections.abc import Mapping

from engine import FIRST_PLAYER, Event
from engine.goals import with_goal
from engine.options import settle_options
from engine.players import LEVELS
from engine.wording import listed, quoted
from storage import digest_news, meta, table_rows, timers
from storage.club import invitations
from storage.club.invitations import Answer, InvitationRow
from storage.table_rows import Status
from storage.timers import TimerKind
from tables.durations import SLEEP_AFTER
from tables.play.after_move import pass_turn, play_auto_moves
from tables.play.recording import keep_checkpoint
from tables.posts import NewsPing, TurnPost
from tables.refusals import Refused
from tables.seat import Seat
from tables.seats.quota import check_room
from tables.table import Person, Table

_SEED_BITS = 128


def fewest_players(capacity: int) -> int:
    """Only a table that was opened with one seat can start with one player."""
    return min(2, capacity)


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise Refused(f"A computer player is {listed(LEVELS, 'or')}, not {quoted(level)}.")


def _use_lobby(table: Table) -> None:
    """Refuse unless the lobby is open. Any use of it puts off its closing as stale."""
    if not table.row.live:
        raise Refused("This table is closed.")
    if table.row.status is not Status.LOBBY:
        raise Refused("This game has already started.")
    table.row.active_at = table.now


def _use_lobby_as_host(table: Table, user_id: int, what: str) -> None:
    _use_lobby(table)
    if user_id != table.row.host_id:
        raise Refused(f"Only the host chooses the {what}.")


def join(table: Table, person: Person) -> None:
    """Give the person the next seat, without counting their other tables."""
    _use_lobby(table)
    if table.seat_of(person.id) is not None:
        raise Refused("You already have a seat at this table.")
    if len(table.seats) == table.row.capacity:
        raise Refused(f"All {table.row.capacity} seats are taken. You can still watch.")
    table.seats.append(Seat.new(table.id, len(table.seats), person.id, person.name, person.handle))


async def take_seat(table: Table, person: Person) -> None:
    """Give the person the next seat, unless they are at too many tables. That accepts any invitation of theirs."""
    if table.row.status is Status.LOBBY and not is_welcome(table, person.id):
        raise Refused("This table is for those whom its host has invited. /tables lists the ones that you can join.")
    join(table, person)
    await check_room(table.tx, person.id)
    if invitation := table.invitation_of(person.id):
        invitation.answer = Answer.ACCEPTED
        await invitations.update(table.tx, invitation)


def is_welcome(table: Table, user_id: int) -> bool:
    """A private table is for its players, its guests, and whoever invited those."""
    if not table.row.private or table.seat_of(user_id) is not None:
        return True
    return any(user_id in (invitation.guest_id, invitation.inviter_id) for invitation in table.invitations)


def awaits_answer(table: Table, user_id: int) -> bool:
    """Return whether the person has an invitation that is unanswered, to a lobby that has a seat for them."""
    invitation = table.invitation_of(user_id)
    has_room = table.row.status is Status.LOBBY and len(table.seats) < table.row.capacity
    return has_room and invitation is not None and invitation.answer is Answer.NONE


def pings_to_close(table: Table) -> list[InvitationRow]:
    """Return the invitations whose pings still ask, although they are answered or the lobby has closed."""
    is_over = table.row.status is not Status.LOBBY
    return [row for row in table.invitations if row.ping_message_id and (is_over or row.answer is not Answer.NONE)]


def set_private(table: Table, user_id: int, private: bool) -> None:
    _use_lobby_as_host(table, user_id, "guests")
    table.row.private = private


def leave(table: Table, user_id: int) -> None:
    _use_lobby(table)
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refused("You have no seat at this table.")
    remove_seat(table, seat)
    if not table.users:
        table.row.status = Status.ENDED
    elif user_id == table.row.host_id:
        table.row.host_id = table.users[0]
        ping_in_lobby(table, table.row.host_id, "The host has left the lobby, so you are now the host.")


def has_left_lobby(table: Table, user_id: int) -> bool:
    """Return whether a lobby's news no longer concerns the user. Only a game under way has news for outsiders."""
    return table.row.state is None and table.seat_of(user_id) is None and not awaits_answer(table, user_id)


def ping_in_lobby(table: Table, user_id: int, text: str) -> None:
    """Ping a player beside the lobby, since the table may have no thread yet."""
    channel_id = table.row.fallback_channel_id
    table.posts.append(NewsPing(user_id=user_id, subject=TimerKind.NEWS, text=text, channel_id=channel_id))


def who_may_start(table: Table) -> list[int]:
    if len(table.seats) == table.row.capacity:
        return table.users
    if len(table.seats) >= fewest_players(table.row.capacity):
        return [table.row.host_id]
    return []


def add_computer(table: Table, user_id: int, level: str, seat: int | None = None) -> None:
    """Put a computer in the next free seat, or in place of another. Naming the seat makes a double click harmless."""
    _use_lobby_as_host(table, user_id, "computer players")
    check_level(level)
    if seat is None or seat >= len(table.seats):
        if len(table.seats) == table.row.capacity:
            raise Refused("That seat is taken.")
        seat = len(table.seats)
        table.seats.append(Seat.new(table.id, seat))
    elif table.seats[seat].user_id:
        raise Refused("That seat is taken.")
    table.seats[seat].give_to_computer(level)


def remove_computer(table: Table, user_id: int, seat: int, seated: int = 0) -> None:
    """`seated` is how many the host saw. Seats close up, so without it a double click would remove the next too."""
    _use_lobby_as_host(table, user_id, "computer players")
    if seated and seated != len(table.seats):
        raise Refused("The seats have just changed, so nobody was removed.")
    if seat not in range(len(table.seats)) or not table.seats[seat].computer:
        raise Refused("No computer has that seat.")
    remove_seat(table, seat)


def remove_seat(table: Table, removed: int) -> None:
    """Close up the seats. A named first player stays named, unless it is their seat that goes."""
    del table.seats[removed]
    for number, seat in enumerate(table.seats):
        seat.renumber(number)
    option = table.options.get(FIRST_PLAYER.name, "")
    if not option.isdigit():
        return
    first = int(option) - 1
    if first == removed:
        table.options |= _first_player_option(None)
    elif first > removed:
        table.options |= _first_player_option(first - 1)


def set_options(table: Table, user_id: int, options: Mapping[str, str]) -> None:
    _use_lobby_as_host(table, user_id, "options")
    table.options = settle_options(table.game.options, table.options | dict(options))


def offers_quick_draft(table: Table) -> bool:
    """Return whether the way of play could matter at this table."""
    seats_for_people = table.row.capacity - sum(seat.belongs_to_computer for seat in table.seats)
    return table.game.has_drafts and seats_for_people > 1


def set_way_of_play(table: Table, user_id: int, quick: bool) -> None:
    _use_lobby_as_host(table, user_id, "way of play")
    table.row.quick = quick and table.game.has_drafts


def set_hints(table: Table, user_id: int, allowed: bool) -> None:
    _use_lobby_as_host(table, user_id, "hints, and so whether the game is rated")
    table.row.hints = allowed


def computer_id(seat: Seat) -> int:
    """Return an id for a computer player. It is negative, so no user has it."""
    return -1 - seat.number


def name_first_player(table: Table, user_id: int, named_id: int | None) -> None:
    """Name a user, or a computer by its `computer_id`. With None, the first player is drawn at random."""
    seats_by_id = {seat.user_id or computer_id(seat): seat.number for seat in table.seats}
    if named_id is None:
        set_options(table, user_id, _first_player_option(None))
    elif named_id in seats_by_id:
        set_options(table, user_id, _first_player_option(seats_by_id[named_id]))
    else:
        raise Refused("That player has left the table.")


def _first_player_option(seat: int | None) -> dict[str, str]:
    if seat is None:
        return {FIRST_PLAYER.name: FIRST_PLAYER.default}
    return {FIRST_PLAYER.name: str(seat + 1)}


def secret_seed() -> int:
    return secrets.randbits(_SEED_BITS)


async def start(table: Table, user_id: int) -> None:
    _use_lobby(table)
    _check_start(table, user_id)
    await _set_up_game(table)
    # A restore may have brought this lobby back, and the panels of the game that it began then must be stale.
    first_revision = await meta.first_revision(table.tx)
    for seat in table.seats:
        seat.raise_revision_to(first_revision)
    events = [Event(f"{table.game.title} begins", heading=True)]
    if table.row.repeated:
        events.append(Event("This is a repeated deal, so its result will be marked."))
    if len(table.seats) > 1:
        events += [Event(f"has seat {seat.number + 1}", seat.number) for seat in table.seats]
    table.posts.append(TurnPost(events=events, checkpoint=table.row.checkpoint))
    # What was held back about the lobby is out of date.
    await timers.clear(table.tx, table.id)
    await digest_news.clear(table.tx, table.id)
    await table.set_timer(TimerKind.IDLE, table.now + SLEEP_AFTER)
    await play_auto_moves(table)
    await pass_turn(table, present=None)


def _check_start(table: Table, user_id: int) -> None:
    is_full = len(table.seats) == table.row.capacity
    may_start = user_id == table.row.host_id or is_full
    if table.seat_of(user_id) is None or not may_start:
        raise Refused("The host starts the game. Once every seat is taken, any player may.")
    if len(table.seats) < fewest_players(table.row.capacity):
        raise Refused(
            "Nobody else has joined yet. Press Invite, or add a computer in Settings. "
            "For a solo game, use /game new with seats: 1."
        )


async def _set_up_game(table: Table) -> None:
    """Make the first state, and store the seed, components and rules version that it was made with."""
    game = table.game
    seed = int(table.row.seed) if table.row.repeated else secret_seed()
    components = table.components or game.components
    table.components = components
    table.options = with_goal(game.goals, table.options, len(table.seats))
    table.state = game.start(len(table.seats), table.options, seed, components)
    await table_rows.keep_components(table.tx, components.digest, components.json)
    table.row.status = Status.PLAYING
    table.row.seed = str(seed)
    table.row.components = components.digest
    table.row.corrected = components != game.components
    table.row.rules_version = game.rules_version
    await keep_checkpoint(table)
