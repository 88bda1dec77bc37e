"""What an organiser can do to a table. Each act is said in its thread, with their name.

The table comes from `access.table_named`, which has checked that the person is an organiser who reaches it.
"""

from collections.abc import Sequence

from engine import Event, who
from engine.wording import listed
from storage.club import rated_games
from storage.table_rows import Pause
from storage.votes import GiveSeat
from tables.club.organising.stalls import may_be_given, stalls_after
from tables.durations import spoken
from tables.host import Session
from tables.posts import LobbyUpdate, Notice, ResumeOffer, Signature
from tables.refusals import Refused
from tables.seat import Seat
from tables.seats import nudging, pausing, replacing
from tables.seats.lobby import check_level
from tables.seats.nudging import Nudges
from tables.seats.places import Place
from tables.seats.voting import count_votes
from tables.table import NO_HOST, Person, Table

_GOES_ON = Event("The game goes on.")
_LAST_PLACE = " Losing the seat counts as last place on the ladder."


def _signed(organiser: Person, deed: str, notify: Sequence[int] = ()) -> Notice:
    return Notice(Event(deed), notify=list(notify), organiser=Signature(organiser.id, organiser.name))


async def nudge(table: Table, organiser: Person) -> Nudges:
    """Remind whoever is waited on. Quiet hours, time away and the gap between nudges hold as they do for a player."""
    before_the_reminders = len(table.posts)
    own_seat = table.seat_of(organiser.id)
    nudges = await nudging.nudge_from(table, own_seat)
    if nudges.seats:
        deed = f"gave {listed(who(seat) for seat in nudges.seats)} a nudge."
        table.posts.insert(before_the_reminders, _signed(organiser, deed))
    return nudges


async def pause(table: Table, organiser: Person) -> None:
    table.check_running()
    await pausing.halt(table, Pause.ASKED, "An organiser paused it.")
    notice = _signed(organiser, "paused the game. Any player can resume it.")
    notice.offer = ResumeOffer()
    table.posts.append(notice)


async def resume(table: Table, organiser: Person) -> None:
    if not table.row.pause:
        raise Refused("This table is not paused.")
    table.posts.append(_signed(organiser, "resumed the game."))
    await pausing.go_on(table, _GOES_ON)


async def move(session: Session, table: Table, organiser: Person, place: Place, shut_out: Sequence[int]) -> None:
    """Take the game to another channel. `shut_out` lists the users whom Discord does not let into that."""
    await pausing.check_destination(session, table, place)
    if left_behind := [table.names[seat.number] for seat in table.seats if seat.user_id in shut_out]:
        raise Refused(f"{listed(left_behind)} cannot see that channel, so the game stays where it is.")
    notice = _signed(organiser, f"{pausing.moving_deed(table)}.")
    pausing.leave_for(table, place)
    table.posts.append(notice)
    await pausing.arrive(table, _GOES_ON)


def heirs(table: Table) -> list[Seat]:
    """Return the seats whose players could be made the host."""
    if table.row.host_id == NO_HOST:
        return []
    return [seat for seat in table.seats if seat.user_id and seat.user_id != table.row.host_id]


def pass_host(table: Table, organiser: Person, user_id: int) -> None:
    if table.row.host_id == NO_HOST:
        raise Refused("The club opened this table, so it has no host. Its players decide by vote.")
    if user_id == table.row.host_id:
        raise Refused("That player is the host already.")
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refused("The host must have a seat at the table.")
    table.row.host_id = user_id
    table.posts += [_signed(organiser, f"made {who(seat)} the host.", notify=[user_id]), LobbyUpdate()]


def seat_to_give(table: Table, number: int | None) -> Seat:
    """Return the seat that is named, or else the only one that holds the game up."""
    rule = f"An organiser gives away a seat that is open, or has been waited on for {spoken(stalls_after(table))}."
    if number is not None:
        if number >= len(table.seats):
            raise Refused(f"This table has no seat {number + 1}.")
        if not may_be_given(table, table.seats[number]):
            raise Refused(f"{table.names[number]} is not holding the game up. {rule}")
        return table.seats[number]
    free = [seat for seat in table.seats if may_be_given(table, seat)]
    if not free:
        raise Refused(f"No seat is holding the game up. {rule}")
    return replacing.only_seat(table, free)


async def costs_last_place(table: Table, seat: Seat) -> bool:
    """Return whether the seat's player would take last place on the ladder by losing it."""
    if not table.row.rated or not seat.user_id:
        return False
    results = await rated_games.results(table.tx, table.id)
    return any(result.user_id == seat.user_id and not result.left_early for result in results)


def why_no_computer(table: Table, organiser_id: int, seat: Seat) -> str:
    """Return why this organiser cannot give the seat to a computer, or "" if they can."""
    if table.users == [seat.user_id]:
        return f"Seat {seat.number + 1} has the last player, so it can go to a person but not to a computer."
    # An organiser who is losing must not end the rating alone, any more than a host.
    if table.row.rated and organiser_id in table.users:
        return "You play in this rated game, and a computer would unrate it. That takes a vote or another organiser."
    return ""


def check_computer(table: Table, organiser_id: int, seat: Seat, level: str) -> None:
    check_level(level)
    if seat.computer == level:
        raise Refused(f"{seat.name} has that seat already.")
    if reason := why_no_computer(table, organiser_id, seat):
        raise Refused(reason)


async def give_to_computer(table: Table, organiser: Person, number: int, level: str) -> None:
    seat = seat_to_give(table, number)
    check_computer(table, organiser.id, seat, level)
    loser = [seat.user_id] if seat.user_id else []
    deed = f"gave seat {number + 1} to a computer ({level})."
    if await costs_last_place(table, seat):
        deed += _LAST_PLACE
    table.posts.append(_signed(organiser, deed, loser))
    await replacing.seat_computer(table, seat, level)


async def give_to_person(table: Table, organiser: Person, number: int | None, newcomer_id: int) -> bool:
    """Offer the seat, and return whether it has changed hands, as it does at once if the newcomer had asked for it."""
    seat = seat_to_give(table, number)
    if newcomer_id == organiser.id:
        raise Refused(
            "A seat holds secrets, so you cannot give one to yourself. Ask the players for it with /game replace, "
            "or ask another organiser."
        )
    if table.row.cut_off:
        raise Refused("Nobody can accept a seat while the table's thread is lost. Move the table first.")
    motion = GiveSeat(seat.number, newcomer_id)
    await replacing.check_newcomer(table, newcomer_id)
    if await replacing.has_organisers_word(table, motion):
        raise Refused("That seat has been offered to them already, and waits for their acceptance.")

    has_asked = newcomer_id in (await count_votes(table, motion)).cast
    deed = f"{'gave' if has_asked else 'offered'} seat {seat.number + 1} to a newcomer."
    if seat.user_id and not has_asked:
        deed += f" {who(seat.number)} keeps it by moving first."
    if await costs_last_place(table, seat):
        deed += _LAST_PLACE
    table.posts.append(_signed(organiser, deed, [seat.user_id] if seat.user_id else []))
    await replacing.give_organisers_word(table, motion, organiser.id)
    return has_asked
