"""Playing a scripted game at a table, with no Discord."""

import time
from unittest.mock import patch

from bench.load.crowd import Crowd, Script, Turn
from storage import people
from storage.database import Database
from tables.host import Host
from tables.notify import delivery
from tables.play import turns
from tables.seats import lobby, opening
from tables.seats.places import Place
from tables.table import Person


async def start(host: Host, channel: int, script: Script) -> int:
    opener, *others = [Person(seat + 1, f"player{seat + 1}") for seat in range(script.seats)]
    with patch.object(lobby, "secret_seed", return_value=script.seed):
        async with host.session() as session:
            place = Place(1, channel, 1, message_id=1)
            table = await opening.open_table(session, opener, place, script.key, script.seats, {})
            table.row.quick = table.row.quick and script.quick
            for person in others:
                lobby.join(table, person)
            if others:
                await lobby.start(table, opener.id)
    return table.id


async def play(host: Host, table_id: int, turn: Turn) -> list[int]:
    revisions = []
    async with host.at(table_id) as table:
        for move in turn.moves:
            revisions.append(table.seats[turn.seat].revision)
            await turns.play(table, turn.seat + 1, move)
    return revisions


async def deliver(host: Host, table_id: int) -> int:
    posts = 0
    while outgoing := await delivery.next_post(host, table_id):
        message_id = outgoing.edit.message_id if outgoing.edit else outgoing.id
        await delivery.delivered(host, outgoing, message_id)
        posts += 1
    return posts


async def meet_players(crowd: Crowd) -> None:
    """People in mid-game have been asked their time zone. They give none, so that no run falls in quiet hours."""
    host = Host(await Database.open(crowd.database), time.time)
    try:
        async with host.session() as session:
            for user in {click.player.user for click in crowd.warm_up + crowd.clicks}:
                await people.put(session.tx, people.PersonRow(user_id=user, zone_asked=True))
    finally:
        await host.database.close()
