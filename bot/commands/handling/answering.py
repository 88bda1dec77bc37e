"""How every command and click is answered: acknowledge it first, then work, then show the result or the refusal."""

from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple

from bot.client import ControlHandler, Interaction
from bot.commands.handling.checking_in import Answer, check_in, clicked_table
from bot.commands.handling.context import caller
from bot.ui.controls import Signal
from bot.ui.queueing import join_queue
from bot.ui.replies import Reply, defer, note_table
from tables.host import Session
from tables.people.rate_limit import queue_for
from tables.refusals import Refused
from tables.seats.access import check_reach
from tables.table import Table


class Control(NamedTuple):
    """This says how the buttons and selects of one action are answered."""

    handler: ControlHandler
    reply: Reply = Reply.IN_PLACE
    cost: int = 1
    of_table: bool = True
    """The number in the control's id is a table's, which the user must be able to reach."""
    shortcut: Callable[[Interaction, Signal, Session, Table], Awaitable[Answer | None]] | None = None
    """This spares the commonest clicks a second transaction. The handler gets those that it leaves."""


def charge(interaction: Interaction, cost: int = 1) -> None:
    """Count the interaction against the user's rate limit, unless it has been counted."""
    if interaction.extras.get("charged"):
        return
    interaction.extras["charged"] = True
    client = interaction.client
    client.rate_limit.spend(interaction.user.id, cost, client.host.clock())


async def acknowledge(interaction: Interaction, reply: Reply = Reply.PRIVATE, cost: int = 1, table_id: int = 0) -> None:
    """Promise a reply, and then wait until the user's earlier commands and clicks are answered.

    This comes before any transaction, so that it never waits, and what Discord reports as failed has not happened.
    """
    await _promise_and_queue(interaction, reply, cost)
    await check_in(interaction, table_id)


async def _promise_and_queue(interaction: Interaction, reply: Reply, cost: int) -> None:
    charge(interaction, cost)
    interaction.client.begin_answering()
    await defer(interaction, reply)
    queues = interaction.client.host.queues
    await join_queue(interaction, queues, queue_for(queues, interaction.user.id, cost))


async def answer_control(controls: Mapping[str, Control], interaction: Interaction, signal: Signal) -> None:
    """Acknowledge a click, and pass it to the handler of its action."""
    control = controls.get(signal.action, Control(_refuse_unknown, Reply.PRIVATE))
    table_id = signal.table if control.of_table else 0
    note_table(interaction, signal.table)

    async def try_shortcut(session: Session, table: Table) -> Answer | None:
        if control.shortcut is None:
            return None
        check_reach(table, caller(interaction))
        return await control.shortcut(interaction, signal, session, table)

    try:
        await _promise_and_queue(interaction, control.reply, control.cost)
        if answer := await check_in(interaction, table_id, try_shortcut):
            await answer()
            return
        if table_id:
            check_reach(await clicked_table(interaction, table_id), caller(interaction))
        await control.handler(interaction, signal)
    except Exception as fault:
        await interaction.client.answer_fault(interaction, fault)


async def _refuse_unknown(interaction: Interaction, signal: Signal) -> None:
    raise Refused("That button is from another version of the bot. Use /play.")
