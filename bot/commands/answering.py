"""How every command and click is answered: acknowledge it first, then work, then show the result or the refusal."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.client import ControlHandler, Interaction
from bot.commands.context import caller
from bot.ui.controls import Signal
from bot.ui.queueing import join_queue
from bot.ui.replies import Reply, defer, explain, note_table
from tables.people.rate_limit import queue_for
from tables.seats.access import check_reach
from tables.table import Refused


class Control(NamedTuple):
    """This says how the buttons and selects of one action are answered."""

    handler: ControlHandler
    reply: Reply = Reply.IN_PLACE
    cost: int = 1
    of_table: bool = True
    """The number in the control's id is a table's, which the user must be able to reach."""


def charge(interaction: Interaction, cost: int = 1) -> None:
    """Count the interaction against the user's rate limit, unless it has been counted."""
    if interaction.extras.get("charged"):
        return
    interaction.extras["charged"] = True
    client = interaction.client
    client.rate_limit.spend(interaction.user.id, cost, client.host.clock())


async def acknowledge(interaction: Interaction, reply: Reply = Reply.PRIVATE, cost: int = 1) -> None:
    """Promise a reply, and then wait until the user's earlier commands and clicks are answered.

    This comes before any transaction, so that it never waits, and what Discord reports as failed has not happened.
    """
    charge(interaction, cost)
    interaction.client.begin_answering()
    await defer(interaction, reply)
    queues = interaction.client.host.queues
    await join_queue(interaction, queues, queue_for(queues, interaction.user.id, cost))


async def answer_control(controls: Mapping[str, Control], interaction: Interaction, signal: Signal) -> None:
    """Acknowledge a click, and pass it to the handler of its action."""
    control = controls.get(signal.action, Control(_refuse_unknown, Reply.PRIVATE))
    note_table(interaction, signal.table)
    try:
        await acknowledge(interaction, control.reply, control.cost)
        if signal.table and control.of_table:
            check_reach(await interaction.client.host.look(signal.table), caller(interaction))
        await control.handler(interaction, signal)
    except Exception as fault:
        await explain(interaction, fault)


async def _refuse_unknown(interaction: Interaction, signal: Signal) -> None:
    raise Refused("That button is from another version of the bot. Use /play.")
