"""A person's own settings, which follow them to every table."""

from engine.wording import quoted
from storage import people, timers
from storage.people import PersonRow
from storage.table_rows import Status
from storage.timers import Timer
from tables.durations import LONGEST_AWAY, spoken
from tables.host import Session
from tables.notify.reminders import arm
from tables.parsing.typed_times import read_moment, read_pace, read_quiet_hours
from tables.parsing.zones import next_awake, read_zone, zone_of
from tables.table import Refused, find_game

_NOTHING = ("off", "none", "never", "no")


async def _store(session: Session, person: PersonRow) -> None:
    """Timers that were set under the old settings are set again."""
    await people.put(session.tx, person)
    for table in await session.tables_of(person.user_id):
        seat = table.seats[table.own_seat(person.user_id)]
        held = {timer.kind: timer for timer in await timers.of_user(table.tx, table.id, person.user_id)}
        if held.pop(Timer.TURN, None) or seat.calls:
            await arm(table, seat)
        for timer in held.values():
            await table.set_timer(timer.kind, next_awake(person, table.now), person.user_id, timer.note)


async def set_reminders(
    session: Session, user_id: int, zone: str, quiet: str, pace: str, dms: bool | None, invitations: bool | None
) -> PersonRow:
    """What is empty or None stays as it is."""
    person = await people.get(session.tx, user_id)
    if zone:
        person.zone = read_zone(zone)
    if quiet.strip().casefold() in _NOTHING:
        person.quiet_from = person.quiet_to = 0
    elif quiet:
        person.quiet_from, person.quiet_to = read_quiet_hours(quiet)
        if not person.zone:
            raise Refused("Quiet hours need your time zone. Give both, as in /reminders zone: London quiet: 10pm-7am.")
    if word := pace.strip().casefold():
        person.pace = 0 if word in _NOTHING else None if word in ("table", "default") else read_pace(pace)
    if dms is not None:
        person.dms, person.dm_closed = dms, False
    if invitations is not None:
        person.invitations = invitations
    if zone or quiet or pace or dms is not None or invitations is not None:
        await _store(session, person)
    return person


async def go_away(session: Session, user_id: int, until: str) -> PersonRow:
    """It needs no timer to end: reminders are simply set for afterwards."""
    person, now = await people.get(session.tx, user_id), session.now
    if until.strip().casefold() in ("now", "back", "off", "no"):
        if person.away_until <= now:
            raise Refused("You are not away.")
        person.away_until = now
    else:
        person.away_until = read_moment(until, now, zone_of(person))
        if (length := person.away_until - now) <= 0:
            raise Refused(f"{quoted(until)} is already past. To say that you are back, use /away until: now.")
        if length > LONGEST_AWAY:
            raise Refused(
                f"{quoted(until)} is {spoken(length, 1)} from now, and the most is {spoken(LONGEST_AWAY)}. "
                "For longer, use /game pause or /game leave."
            )
    await _store(session, person)
    for table in await session.tables_of(user_id):
        if table.row.status is Status.PLAYING and len(table.seats) > 1:
            post = table.say("is away" if person.away_until > now else "is back", table.seat_of(user_id))
            post.until = person.away_until if person.away_until > now else None
    return person


async def set_habit(session: Session, user_id: int, game: str, key: str, way: str) -> None:
    """An empty way means "ask me"."""
    if not any(habit.key == key and (not way or way in habit.ways) for habit in find_game(game).habits):
        raise Refused("That preference no longer exists.")
    await people.put_habit(session.tx, user_id, game, key, way)
