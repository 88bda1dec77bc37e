"""Giving a seat to a newcomer or a computer. That takes a motion, so no seat is ever lost by a timer.

The functions that count a voice for a motion return what it still needs, or "" once the seat has changed hands.
"""

from engine import Event
from engine.wording import listed
from storage import votes
from storage.votes import GiveSeat, GiveSeatToComputer, Vote
from tables.durations import SILENT_AFTER, spoken
from tables.play.follow_ups import schedule_follow_up, schedule_follow_ups
from tables.posts import Ballot, LobbyUpdate, Notice, TurnPost
from tables.refusals import Refused
from tables.seat import Seat
from tables.seats.lobby import check_level
from tables.seats.quota import check_room
from tables.seats.seating import vacate
from tables.seats.voting import Tally, count_votes, vote
from tables.table import NO_HOST, Person, Table
from tables.waiting import is_long_silent


async def propose(table: Table, asker: Person, seat: int | None, newcomer_id: int | None, level: str) -> str:
    """Propose a newcomer or a computer for a seat. With neither, the asker wants it for themselves."""
    if newcomer_id and level:
        raise Refused("Name a newcomer or a computer, not both.")
    number = (await _free_seat(table, seat)).number
    if level:
        return await agree(table, GiveSeatToComputer(number, level), asker)
    if newcomer_id:
        return await agree(table, GiveSeat(number, newcomer_id), asker)
    if table.seat_of(asker.id) is not None:
        raise Refused(f"Name the newcomer who is to get seat {number + 1}.")
    return await ask_for_seat(table, asker, number)


async def ask_for_seat(table: Table, person: Person, seat: int) -> str:
    return await agree(table, GiveSeat(seat, person.id), person)


async def accept(table: Table, motion: GiveSeat, person: Person) -> str:
    if motion.newcomer_id != person.id:
        raise Refused("That seat is offered to someone else. A player can press Vote for it.")
    return await agree(table, motion, person)


async def agree(table: Table, motion: GiveSeat | GiveSeatToComputer, person: Person) -> str:
    """Count a player's vote, or the newcomer's acceptance."""
    table.check_playing()
    if await has_organisers_word(table, motion):
        seat = table.seats[motion.seat]
    else:
        seat = await _free_seat(table, motion.seat)
    if isinstance(motion, GiveSeat):
        return await _agree_to_newcomer(table, seat, motion, person)
    return await _agree_to_computer(table, seat, motion, person.id)


async def is_free(table: Table, seat: Seat) -> bool:
    """Return whether the seat can be given away."""
    return not seat.user_id or await is_long_silent(table, seat)


async def has_organisers_word(table: Table, motion: GiveSeat | GiveSeatToComputer) -> bool:
    """Return whether an organiser has offered the seat, and its player has done nothing since."""
    words = [cast for cast in (await count_votes(table, motion)).cast.values() if cast.by_organiser]
    if not words:
        return False
    seat = table.seats[motion.seat]
    if not seat.user_id:
        return True
    if seat.computer or seat.silent_since is None:
        return False
    return any(word.cast_at > seat.silent_since for word in words)


async def give_organisers_word(table: Table, motion: GiveSeat, organiser_id: int) -> None:
    """Approve the motion in place of the players. The newcomer must still accept, unless they have."""
    word = Vote(user_id=organiser_id, cast_at=table.now, name="", handle="", by_organiser=True)
    await votes.cast(table.tx, table.id, motion, word)
    tally = await count_votes(table, motion)
    if acceptance := tally.cast.get(motion.newcomer_id):
        await _seat_newcomer(table, table.seats[motion.seat], acceptance)
    else:
        await _post_ballot(table, motion, tally)


async def check_newcomer(table: Table, user_id: int) -> None:
    """Refuse to offer a seat to someone who could not take it."""
    _check_unseated(table, user_id)
    await check_room(table.tx, user_id, "The newcomer")


def _check_unseated(table: Table, user_id: int) -> None:
    if table.seat_of(user_id) is not None:
        raise Refused("Nobody can have two seats at one table.")


async def _free_seat(table: Table, number: int | None) -> Seat:
    """Return the seat that is named, or else the only one that can be given away."""
    table.check_playing()
    free = [seat for seat in table.seats if await is_free(table, seat)]
    rule = f"One is when its player has left, or has been waited on for {spoken(SILENT_AFTER)} while not away."
    if number is not None:
        if number not in [seat.number for seat in free]:
            raise Refused(f"Seat {number + 1} is not free to give away. {rule}")
        return table.seats[number]
    if not free:
        raise Refused(f"No seat is free to give away. {rule}")
    return only_seat(table, free)


def only_seat(table: Table, free: list[Seat]) -> Seat:
    """Return the one of these seats that is meant, and refuse if that could be several."""
    # A computer's seat is meant only if there is no other.
    candidates = [seat for seat in free if not seat.computer] or free
    if len(candidates) > 1:
        labels = [f"{seat.number + 1} ({table.names[seat.number]})" for seat in candidates]
        raise Refused(f"Say which seat: {listed(labels, 'or')}.")
    return candidates[0]


def _host_may_decide(table: Table, motion: GiveSeat | GiveSeatToComputer) -> bool:
    """A computer ends a game's rating, which a host who is losing must not bring about alone."""
    would_unrate = table.row.rated and isinstance(motion, GiveSeatToComputer)
    return table.row.host_id != NO_HOST and not would_unrate


def _is_approved(table: Table, motion: GiveSeat | GiveSeatToComputer, tally: Tally) -> bool:
    by_host = _host_may_decide(table, motion) and table.row.host_id in tally.cast
    by_organiser = any(cast.by_organiser for cast in tally.cast.values())
    return tally.carried or by_host or by_organiser


async def _agree_to_newcomer(table: Table, seat: Seat, motion: GiveSeat, person: Person) -> str:
    _check_unseated(table, motion.newcomer_id)
    if person.id == motion.newcomer_id:
        await check_room(table.tx, person.id)
        tally = await vote(table, motion, person.id, name=person.name, handle=person.handle)
    elif table.own_seat(person.id) == seat.number:
        raise Refused("That is your seat. To keep it, make your move. To give it up, use /game leave.")
    else:
        await check_room(table.tx, motion.newcomer_id, "The newcomer")
        tally = await vote(table, motion, person.id)

    acceptance = tally.cast.get(motion.newcomer_id)
    if acceptance and _is_approved(table, motion, tally):
        await _seat_newcomer(table, seat, acceptance)
        return ""
    has_just_accepted = tally.new and person.id == motion.newcomer_id
    if tally.is_first_vote or has_just_accepted:
        await _post_ballot(table, motion, tally)
    return _still_needed(table, motion, tally)


def _awaits_newcomer(motion: GiveSeat | GiveSeatToComputer, tally: Tally) -> bool:
    return isinstance(motion, GiveSeat) and motion.newcomer_id not in tally.cast


def _still_needed(table: Table, motion: GiveSeat | GiveSeatToComputer, tally: Tally) -> str:
    needs = []
    if _awaits_newcomer(motion, tally):
        needs.append("the newcomer's acceptance")
    if not _is_approved(table, motion, tally):
        more_votes = f"{tally.needed - tally.votes} more of the players"
        needs.append(f"the host's word or {more_votes}" if _host_may_decide(table, motion) else more_votes)
    # A motion can gain all that it needs without a click, when a player leaves or falls silent.
    return listed(needs) if needs else "one more press from any player"


def _who_can_act(table: Table, motion: GiveSeat | GiveSeatToComputer, tally: Tally) -> list[int]:
    voters = [seat.user_id for seat in table.seats if seat.user_id and seat.number != motion.seat]
    asked = []
    if isinstance(motion, GiveSeat) and _awaits_newcomer(motion, tally):
        asked.append(motion.newcomer_id)
    if not _is_approved(table, motion, tally):
        asked += [user_id for user_id in voters if user_id not in tally.cast]
    return asked or voters


def seat_ballot(table: Table, motion: GiveSeat | GiveSeatToComputer, tally: Tally) -> Ballot:
    """Return a ballot that says what the motion still needs, for all who can give that."""
    if isinstance(motion, GiveSeat):
        proposal = f"Seat {motion.seat + 1} is to change hands."
    else:
        proposal = f"Seat {motion.seat + 1} is to go to a computer ({motion.level})."
        if table.row.rated:
            proposal += " The game would no longer be rated."
    news = Event(f"{proposal} That takes {_still_needed(table, motion, tally)}.")
    accepted = isinstance(motion, GiveSeat) and motion.newcomer_id in tally.cast
    return Ballot(news, motion, _who_can_act(table, motion, tally), accepted)


async def _post_ballot(table: Table, motion: GiveSeat | GiveSeatToComputer, tally: Tally) -> None:
    ballot = seat_ballot(table, motion, tally)
    table.posts.append(ballot)
    await schedule_follow_ups(table, ballot.notify)


async def _seat_newcomer(table: Table, seat: Seat, newcomer: Vote) -> None:
    await vacate(table, seat)
    await votes.clear_person(table.tx, table.id, newcomer.user_id)
    seat.give_to_newcomer(newcomer.user_id, newcomer.name, newcomer.handle)
    seat.count_wait_from(table.waited_until)
    if table.row.host_id not in (NO_HOST, *table.users):
        table.row.host_id = newcomer.user_id
    table.row.active_at = table.now

    news = Event(f"takes over seat {seat.number + 1}", seat.number)
    if seat.is_waited_on:
        post = TurnPost(events=[news], waiting=table.waiting, pings={seat.number: seat.revision})
        # A paused table pings nobody for their turn, and the newcomer must still be brought into the thread.
        if table.row.pause:
            post.notify.append(newcomer.user_id)
        table.posts.append(post)
    else:
        table.posts.append(Notice(news, notify=[newcomer.user_id]))
    # Another seat may be open too.
    await schedule_follow_up(table, newcomer.user_id)
    table.posts.append(LobbyUpdate())


async def _agree_to_computer(table: Table, seat: Seat, motion: GiveSeatToComputer, user_id: int) -> str:
    voter = table.own_seat(user_id)
    check_level(motion.level)
    if voter == seat.number:
        raise Refused("That is your seat. To hand it to a computer for a while, use /game lend.")
    if seat.computer == motion.level:
        raise Refused(f"{seat.name} has that seat already.")
    tally = await vote(table, motion, user_id)
    if _is_approved(table, motion, tally):
        await seat_computer(table, seat, motion.level)
        return ""
    if tally.is_first_vote:
        await _post_ballot(table, motion, tally)
    return _still_needed(table, motion, tally)


async def seat_computer(table: Table, seat: Seat, level: str) -> None:
    # One computer in place of another leaves the game its player's alone, and so theirs to delete.
    if not seat.computer:
        seat.note_replacement()
    await vacate(table, seat)
    seat.give_to_computer(level)
    table.row.active_at = table.now
    table.say(f"takes over seat {seat.number + 1}", seat.number)
    table.posts.append(LobbyUpdate())
