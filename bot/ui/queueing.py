"""An interaction's place in its user's queue, which it holds until its answer is ready."""

import asyncio
from collections.abc import Hashable
from functools import partial

from discord import Interaction

from tables.queues import Queues


async def join_queue(interaction: Interaction, queues: Queues, key: Hashable) -> None:
    """Wait for the interactions ahead. The place is given up by `leave_queue`, or when the current task ends."""
    await queues.enter(key)
    interaction.extras["leave_queue"] = partial(queues.leave, key)
    if task := asyncio.current_task():
        task.add_done_callback(lambda _: leave_queue(interaction))


def leave_queue(interaction: Interaction) -> None:
    """Let the user's next interaction begin. A second call does nothing."""
    if leave := interaction.extras.pop("leave_queue", None):
        leave()
