"""Whether a person is still to be asked for their time zone."""

from storage import people
from tables.host import Host
from tables.play.panel import Panel
from tables.play.requests import asked_ahead
from tables.table import Table


async def is_due(before: Table, after: Panel, user_id: int) -> bool:
    """Return whether a move has ended the turn of someone who has not been asked. Call it in the move's session."""
    if not _has_ended_turn(before, after):
        return False
    return _is_still_to_be_asked(await people.get(after.table.tx, user_id))


def _is_still_to_be_asked(person: people.PersonRow) -> bool:
    return not person.zone and not person.zone_asked


def _has_ended_turn(before: Table, after: Panel) -> bool:
    """Return whether a move left its player free. Someone alone is always waited on, so a phase is their turn."""
    if len(before.seats) == 1:
        return before.game.phase(before.state) != before.game.phase(after.table.state)
    return not after.can_move


async def take_question(host: Host, table_id: int, user_id: int) -> bool:
    """Return whether to ask now, and note that the person has been asked. Any picks to rank come first."""
    async with host.session() as session:
        person = await people.get(session.tx, user_id)
        if not _is_still_to_be_asked(person):
            return False
        table = await session.table(table_id)
        asked = await asked_ahead(table, table.seats[table.own_seat(user_id)])
        if asked.plans:
            return False
        person.zone_asked = True
        await people.put(session.tx, person)
    return True


async def put_question_back(host: Host, user_id: int) -> None:
    """Have the question asked after the next turn, because it did not arrive."""
    async with host.session() as session:
        person = await people.get(session.tx, user_id)
        if person.zone_asked:
            person.zone_asked = False
            await people.put(session.tx, person)


async def drop_question(host: Host, user_id: int) -> None:
    """Never ask someone who has declined, even if they opened the question themselves."""
    async with host.session() as session:
        person = await people.get(session.tx, user_id)
        person.zone_asked = True
        await people.put(session.tx, person)
