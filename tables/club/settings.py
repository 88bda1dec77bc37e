"""Who organises a server's club, and in which channel it opens games."""

from typing import NamedTuple

from storage import servers
from storage.club import settings
from storage.club.settings import ClubRow
from tables.host import Host, Session
from tables.refusals import Refused


class Member(NamedTuple):
    """A member is someone in the server where they gave a command or a click, with their rights there."""

    user_id: int
    guild_id: int
    manages_server: bool = False
    role_ids: frozenset[int] = frozenset()


class ClubChange(NamedTuple):
    """Whatever is None in a change stays as it is, unless it is to be cleared."""

    channel_id: int | None = None
    organiser_role_id: int | None = None
    clear_channel: bool = False
    clear_role: bool = False


async def is_organiser(session: Session, member: Member) -> bool:
    if member.manages_server:
        return True
    club = await settings.get(session.tx, member.guild_id)
    return club.organiser_role_id in member.role_ids


async def check_organiser(session: Session, member: Member, guild_id: int | None = None) -> None:
    """Refuse anyone but an organiser. Give the server of whatever they act on, if a control's id named that."""
    if guild_id is not None and guild_id != member.guild_id:
        raise Refused("That belongs to another server.")
    if not await is_organiser(session, member):
        raise Refused(
            "That is for this server's organisers: anyone with Manage Server, or with the role named in /server."
        )


def check_manager(member: Member) -> None:
    if not member.manages_server:
        raise Refused("That takes the Manage Server permission.")


async def chosen_channel(session: Session, guild_id: int) -> int | None:
    return (await settings.get(session.tx, guild_id)).channel_id


async def club_channel(session: Session, guild_id: int, here: int | None) -> int:
    """Return the text channel under which the club opens games: the server's choice, or else `here`.

    `here` is the text channel in or under which the person asked, if the bot can open threads there.
    """
    if chosen := await chosen_channel(session, guild_id):
        return chosen
    allowed = (await servers.get(session.tx, guild_id)).channel_ids
    if allowed and here not in allowed:
        raise Refused("This server keeps its games to these channels, so ask in one of them:", allowed)
    if here is None:
        raise Refused(
            "I cannot open threads for games here. Ask in a text channel where I can, "
            "or have a manager choose one with /server club_channel."
        )
    return here


async def change_club(session: Session, member: Member, change: ClubChange) -> ClubRow:
    """Store the change, and return the club's settings as they then stand."""
    check_manager(member)
    # Discord gives @everyone the server's own id.
    if change.organiser_role_id == member.guild_id:
        raise Refused("Organisers can give away seats, so @everyone cannot be their role. Name a smaller one.")
    if (change.channel_id and change.clear_channel) or (change.organiser_role_id and change.clear_role):
        raise Refused("That both sets and clears one setting. Give one or the other.")
    club = await settings.get(session.tx, member.guild_id)
    if change.channel_id or change.clear_channel:
        club.channel_id = change.channel_id
    if change.organiser_role_id or change.clear_role:
        club.organiser_role_id = change.organiser_role_id
    await settings.put(session.tx, club)
    return club


async def forget_deleted(host: Host, guild_id: int, deleted_id: int) -> None:
    """Clear the setting that names a channel or a role that Discord has deleted."""
    async with host.session() as session:
        club = await settings.get(session.tx, guild_id)
        if deleted_id == club.channel_id:
            club.channel_id = None
        elif deleted_id == club.organiser_role_id:
            club.organiser_role_id = None
        else:
            return
        await settings.put(session.tx, club)
