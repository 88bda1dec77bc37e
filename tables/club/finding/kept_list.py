"""The one message in which a server keeps its list of tables. Changes gather behind a timer, and take one edit."""

from storage import standalone
from storage.club import table_lists
from storage.club.table_lists import KeptListRow
from storage.standalone import StandaloneTimerKind
from tables.club.settings import Member, check_manager
from tables.durations import LIST_WAITS
from tables.host import Change, Session
from tables.standalone_posts import ListRemoval, ListUpdate


async def keep(session: Session, member: Member, channel_id: int) -> None:
    """Post the list at the foot of the channel, in place of any that the server had."""
    await stop(session, member)
    await table_lists.keep(session.tx, KeptListRow(guild_id=member.guild_id, channel_id=channel_id))
    await owe_update(session, member.guild_id)


async def stop(session: Session, member: Member) -> None:
    check_manager(member)
    kept = await table_lists.kept(session.tx, member.guild_id)
    await table_lists.remove_kept(session.tx, member.guild_id)
    if kept and kept.message_id:
        await session.owe(member.guild_id, ListRemoval(channel_id=kept.channel_id, message_id=kept.message_id))


async def kept_by(session: Session, guild_id: int) -> KeptListRow | None:
    return await table_lists.kept(session.tx, guild_id)


async def follow(session: Session, change: Change) -> None:
    """A table that has moved to another server changes two lists."""
    for guild_id in {change.before.guild_id, change.table.row.guild_id}:
        await note_change(session, guild_id)


async def note_change(session: Session, guild_id: int | None, wait: float = LIST_WAITS) -> None:
    """Have the list edited soon. A timer that is set already stands, so a busy server's edit is never put off."""
    if guild_id is None or await table_lists.kept(session.tx, guild_id) is None:
        return
    if await standalone.timer_due(session.tx, guild_id, StandaloneTimerKind.LIST) is None:
        await session.set_timer(guild_id, StandaloneTimerKind.LIST, session.now + wait)


async def owe_update(session: Session, guild_id: int) -> None:
    """An update that is on its way may have read the tables too early, so a new one takes its place."""
    await standalone.remove_posts(session.tx, guild_id, ListUpdate.kind)
    await session.owe(guild_id, ListUpdate())


async def note_posted(session: Session, sent_for: KeptListRow, message_id: int) -> None:
    """Store the new message's id, or take the message away if a manager has moved or stopped the list meanwhile."""
    if await table_lists.kept(session.tx, sent_for.guild_id) == sent_for:
        sent_for.message_id = message_id
        await table_lists.keep(session.tx, sent_for)
        # Discord answers a repeated nonce with the first message, which may be behind by now.
        await note_change(session, sent_for.guild_id)
    else:
        await session.owe(sent_for.guild_id, ListRemoval(channel_id=sent_for.channel_id, message_id=message_id))


async def note_gone(session: Session, sent_for: KeptListRow) -> None:
    """Whoever deletes the message or its channel has had enough of the list, so it is not posted again."""
    if await table_lists.kept(session.tx, sent_for.guild_id) == sent_for:
        await table_lists.remove_kept(session.tx, sent_for.guild_id)


async def post_done(session: Session, post_id: int) -> None:
    await standalone.remove_post(session.tx, post_id)


async def forget_server(session: Session, guild_id: int) -> None:
    await table_lists.remove_kept(session.tx, guild_id)
