"""What becomes of a table whose channel cannot be written to."""

from typing import NamedTuple

from engine import Event
from storage import outbox, table_rows
from storage.table_rows import Pause, Status
from tables.host import Host
from tables.play.finishing import close
from tables.posts import CutOffNotice, LobbyUpdate
from tables.seats.pausing import SERVER_LOST, go_on, halt
from tables.table import Table


class Loss(NamedTuple):
    """A loss says why a channel is out of reach, and which kind of pause that brings."""

    cause: str
    pause: Pause = Pause.UNREACHABLE


LOCKED = Loss("Its thread is locked.", Pause.LOCKED)
DELETED = Loss("Its thread or channel was deleted.")
NO_SERVER = Loss(SERVER_LOST)


async def cut_off(table: Table, loss: Loss) -> None:
    """Pause a game, which keeps its posts for later. A lobby is closed, and a table that is over drops its posts."""
    if table.row.status is Status.PLAYING:
        await _pause_for(table, loss)
        return
    if table.row.status is Status.LOBBY:
        await close(table)
    await outbox.remove_all_but_asides(table.tx, table.id)


async def _pause_for(table: Table, loss: Loss) -> None:
    if table.row.pause_cause == loss.cause:
        return
    await halt(table, loss.pause, loss.cause)
    channel_id = table.row.parent_id or table.row.channel_id
    table.posts.append(CutOffNotice(f"{table.title} is paused. {table.pause_advice}", channel_id, notify=table.users))


async def lose(host: Host, place_id: int, loss: Loss) -> None:
    """Cut off every live table in a channel and its threads, or in a whole server."""
    async with host.session() as session:
        for row in await table_rows.live_under(session.tx, place_id):
            await cut_off(await session.table_for(row), loss)


async def show_lobby_again(host: Host, table_id: int) -> None:
    """Redraw a lobby, or post it again. Its message may be deleted, or show a start that a restored backup undid."""
    async with host.at(table_id) as table:
        table.posts.append(LobbyUpdate())


async def lock_changed(host: Host, thread_id: int, locked: bool) -> None:
    """Pause the game in a thread that is locked, and go on with it once the thread is unlocked."""
    if locked:
        await lose(host, thread_id, LOCKED)
        return
    async with host.session() as session:
        for row in await table_rows.live_under(session.tx, thread_id):
            if row.pause is Pause.LOCKED:
                table = await session.table_for(row)
                await go_on(table, Event("The thread is unlocked, so the game goes on."))
