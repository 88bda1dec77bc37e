"""What keeps one person's work from holding up another's. `./run bench neighbours` has the timings."""

import asyncio

import pytest
from discord import AppCommandOptionType, Permissions, app_commands

from bot.commands import COMMANDS
from bot.commands.handling import answering
from storage.database import Database
from tables.people.rate_limit import HINT_COST, MOST_WAITING, queue_for
from tables.queues import Queues
from tables.refusals import Refused


def least_options(club, command):
    by_type = {
        AppCommandOptionType.string: "1",
        AppCommandOptionType.integer: 1,
        AppCommandOptionType.boolean: True,
        AppCommandOptionType.attachment: ("game.json", b"{}"),
        AppCommandOptionType.user: club.people[1],
        AppCommandOptionType.channel: club.channel,
    }
    required = [parameter for parameter in command.parameters if parameter.required]
    return {one.name: one.choices[0].value if one.choices else by_type[one.type] for one in required}


async def test_no_command_opens_a_transaction_before_it_is_acknowledged(club, monkeypatch):
    admin = club.guild.create_role("admin", permissions=Permissions(manage_guild=True))
    person = club.member("owner", roles=[admin])
    # The bot hears of the new role, and that work is no command's.
    await club.env.settle()
    order, defer, transaction = [], answering.defer, Database.transaction
    monkeypatch.setattr(answering, "defer", lambda *given: order.append("acknowledged") or defer(*given))
    monkeypatch.setattr(Database, "transaction", lambda self: order.append("transaction") or transaction(self))
    for top in COMMANDS:
        for command in top.commands if isinstance(top, app_commands.Group) else [top]:
            order.clear()
            await club.slash(person, command.qualified_name, **least_options(club, command))
            assert order[0] == "acknowledged", command.qualified_name
    assert not club.bot.host.queues._locks


async def test_a_person_waits_for_their_own_work_of_a_kind_and_for_nobody_elses():
    queues, begun, release = Queues(), [], asyncio.Event()

    async def work(user_id, cost):
        async with queues.at_front(queue_for(queues, user_id, cost)):
            begun.append((user_id, cost))
            await release.wait()

    asked = [(1, HINT_COST)] * MOST_WAITING + [(1, 1), (2, HINT_COST)]
    tasks = [asyncio.create_task(work(*one)) for one in asked]
    await asyncio.sleep(0)
    assert begun == [(1, HINT_COST), (1, 1), (2, HINT_COST)]
    with pytest.raises(Refused, match="60 of your commands"):
        await work(1, HINT_COST)
    tasks.pop(5).cancel()
    release.set()
    await asyncio.gather(*tasks)
    assert (len(begun), queues._locks) == (len(asked) - 1, {})
