"""Every reach into simcord's private parts. Check each one when simcord is upgraded."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from datetime import UTC, datetime
from typing import TypedDict, TypeVar, Unpack

import discord
import simcord
from simcord import _dpy_internals, _runtime

from tables.host import Clock

T = TypeVar("T")


class _TaskDetails(TypedDict, total=False):
    name: str | None
    context: Context | None


def settle_quickly() -> None:
    """Shorten the 50 ms that simcord waits between looks at a busy bot."""
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.002  # type: ignore[index]


def make_thread(env: simcord.Env, channel: simcord.ChannelHandle, name: str) -> simcord.ChannelHandle:
    """Make a thread, which is the one kind of channel that simcord's builders cannot make."""
    with env._bot_scope():
        thread = env.backend.create_thread(channel.id, name, env.backend.bot_user.id)
    return simcord.ChannelHandle(env, channel.guild, thread)


def call_as_bot(env: simcord.Env, function: Callable[[], None]) -> None:
    """Call the function so that the tasks which it starts count as the bot's."""
    with env._bot_scope():
        function()


def follow_clock(env: simcord.Env, clock: Clock) -> None:
    """Date messages by this clock. A busy computer may take more than Discord's three seconds to answer."""
    env.backend.clock.now = lambda: datetime.fromtimestamp(clock(), UTC)  # type: ignore[method-assign]
    env._register_dispatch_observer(lambda interaction: setattr(interaction, "initial_response_deadline", None))


async def start_in_real_time(env: simcord.Env, bot: discord.Client) -> set[asyncio.Task[object]]:
    """Start the bot, and return a set that always holds its unfinished tasks.

    Left alone, simcord runs the bot's timers on a clock of its own, and takes no click until the bot is idle.
    """
    tasks: set[asyncio.Task[object]] = set()
    set_up = bot.setup_hook

    def make_task(
        loop: asyncio.AbstractEventLoop,
        coroutine: Coroutine[object, None, T],
        **details: Unpack[_TaskDetails],
    ) -> asyncio.Task[T]:
        task = asyncio.Task(coroutine, loop=loop, **details)
        if _runtime._BOT_SCOPE.get():
            tasks.add(task)
            task.add_done_callback(tasks.discard)
        return task

    async def do_not_wait(**_: object) -> None:
        pass

    async def set_up_in_real_time() -> None:
        _runtime._restore_loop(env)
        _dpy_internals.release_clocks(env)
        env._settle_internal = do_not_wait  # type: ignore[method-assign]
        asyncio.get_running_loop().set_task_factory(make_task)  # type: ignore[arg-type, unused-ignore]
        await set_up()

    # The bot explains its own faults, and nothing here would read simcord's list of them.
    env._record_error = lambda error: None  # type: ignore[method-assign]
    bot.setup_hook = set_up_in_real_time  # type: ignore[method-assign]
    await env.restart_bot(bot)
    await bot.wait_until_ready()
    return tasks
