"""`hosting` in the words of the release, on whose code alone this runs. It reads a plan and writes a crowd."""

import asyncio
import pickle
import sys
from importlib import import_module
from typing import Any
from unittest.mock import patch

from bench.load.crowd import Script, Turn, make_crowd
from tables.table import Person

# Today's code has no such modules, so the type checker must not look for them.
delivery, lobby, places, turns = (import_module(f"tables.{name}") for name in ("delivery", "lobby", "places", "turns"))


async def start(host: Any, channel: int, script: Script) -> int:
    opener, *others = [Person(seat + 1, f"player{seat + 1}") for seat in range(script.seats)]
    with patch.object(lobby, "secret_seed", return_value=script.seed):
        async with host.sitting() as sitting:
            place = places.Place(1, channel, 1, message_id=1)
            table = await lobby.open_table(sitting, opener, place, script.key, script.seats, {})
            for person in others:
                lobby.join(table, person)
            if others:
                await lobby.start(table, opener.id)
    return int(table.id)


async def play(host: Any, table_id: int, turn: Turn) -> list[int]:
    revisions = []
    async with host.at(table_id) as table:
        for move in turn.moves:
            revisions.append(table.seats[turn.seat].revision)
            await turns.play(table, turn.seat + 1, move)
    return revisions


async def deliver(host: Any, table_id: int) -> int:
    posts = 0
    while parcel := await delivery.next_parcel(host, table_id):
        await delivery.delivered(host, parcel)
        posts += 1
    return posts


if __name__ == "__main__":
    plan, path = pickle.load(sys.stdin.buffer)
    pickle.dump(asyncio.run(make_crowd(sys.modules[__name__], plan, path)), sys.stdout.buffer)
