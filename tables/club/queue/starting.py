"""From the queue to a table: confirming a match, or taking computer players."""

from collections.abc import Sequence

from storage import servers
from storage.club import queue
from storage.club.queue import EntryRow
from tables.club.opening import start_table
from tables.club.queue.entries import home_of, open_entry
from tables.club.queue.terms import Terms
from tables.club.queue.upkeep import update_queue
from tables.durations import COMPUTERS_AFTER, spoken
from tables.host import Session
from tables.refusals import Refused
from tables.seats.places import Place
from tables.seats.quota import check_room
from tables.table import Person, Table


class MatchIsOff(Refused):
    def __init__(self) -> None:
        super().__init__("That game is not waiting for you: it has begun, is off, or was offered to someone else.")


async def about_to_start(session: Session, guild_id: int, user_id: int, match_id: int) -> list[int]:
    """Return the others in the match if the person's word would start it, and otherwise nobody."""
    entries = await queue.matched(session.tx, guild_id, match_id)
    if [entry.user_id for entry in entries if not entry.confirmed] != [user_id]:
        return []
    return [entry.user_id for entry in entries if entry.user_id != user_id]


async def confirm(session: Session, guild_id: int, person: Person, match_id: int) -> Table | None:
    """Note that the person will play. The last to do so starts the game, in the transaction that ends the entries."""
    match = await queue.match(session.tx, guild_id, match_id)
    entries = await queue.matched(session.tx, guild_id, match_id)
    own = next((entry for entry in entries if entry.user_id == person.id), None)
    if match is None or own is None:
        raise MatchIsOff
    await check_room(session.tx, person.id)
    own.name, own.handle = person.name, person.handle
    own.confirmed = True
    own.confirm_by = own.news = None
    await queue.put_entry(session.tx, own)
    if not all(entry.confirmed for entry in entries):
        return None
    await queue.remove_match(session.tx, guild_id, match_id)
    return await _start(session, entries, match.game, match.pace, "Everyone from the queue has confirmed.")


async def play_computers(session: Session, guild_id: int, person: Person, game: str, level: str) -> Table:
    """Start the smallest table that the person's terms allow, with computers in the other seats."""
    entry = await open_entry(session, guild_id, person.id)
    if entry is None:
        raise Refused("You are not in the queue. /game new opens a table with computers at any time.")
    if entry.match_id is not None:
        raise Refused("People have just been found for you. /queue shows the game.")
    if not entry.offered_computers:
        raise Refused(f"The queue offers computers after {spoken(COMPUTERS_AFTER)}. /game new has them at any time.")
    usual_pace = round((await servers.get(session.tx, guild_id)).pace)
    setups = [setup for setup in Terms.decode(entry.terms).setups(usual_pace) if setup.game == game]
    if not setups:
        raise Refused("That game is no longer among those that you are queueing for.")
    setup = min(setups, key=lambda setup: setup.size)
    entry.name, entry.handle = person.name, person.handle
    computers = [level] * (setup.size - 1)
    return await _start(session, [entry], game, setup.pace, "Computers take the other seats.", computers)


async def _start(
    session: Session, entries: list[EntryRow], game: str, pace: int, news: str, computers: Sequence[str] = ()
) -> Table:
    guild_id = entries[0].guild_id
    place = Place(guild_id, await home_of(session, entries[0]), new_thread=True)
    players = [Person(entry.user_id, entry.name, entry.handle) for entry in entries]
    table = await start_table(session, place, game, players, news, pace=pace, computers=computers)
    for entry in entries:
        await queue.remove_entry(session.tx, entry)
    await update_queue(session, guild_id)
    return table
