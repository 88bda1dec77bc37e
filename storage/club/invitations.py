"""Who has been invited to which table, by whom, and what they answered."""

from enum import StrEnum

from msgspec import Struct

from storage.database import Transaction

FORGOTTEN = 0
"""This stands for an inviter who has deleted their data."""


class Answer(StrEnum):
    NONE = ""
    ACCEPTED = "accepted"
    DECLINED = "declined"


class PingStatus(StrEnum):
    WITHHELD = "withheld"
    OWED = "owed"
    SENT = "sent"


class InvitationRow(Struct, kw_only=True):
    id: int = 0
    guild_id: int
    table_id: int | None
    """This is None once the table has been deleted."""
    inviter_id: int
    guest_id: int
    invited_at: float
    answer: Answer = Answer.NONE
    ping: PingStatus
    ping_channel_id: int | None = None
    ping_message_id: int | None = None
    """The ping's place is kept until its buttons have been taken away."""


async def add(tx: Transaction, row: InvitationRow) -> None:
    row.id = await tx.insert("invitations", row)


async def update(tx: Transaction, row: InvitationRow) -> None:
    await tx.run("UPDATE invitations SET answer = ?, ping = ? WHERE id = ?", row.answer, row.ping, row.id)


async def note_ping(tx: Transaction, table_id: int, guest_id: int) -> None:
    sql = "UPDATE invitations SET ping = ? WHERE table_id = ? AND guest_id = ?"
    await tx.run(sql, PingStatus.SENT, table_id, guest_id)


async def place_ping(tx: Transaction, invitation_id: int, channel_id: int | None, message_id: int | None) -> None:
    sql = "UPDATE invitations SET ping_channel_id = ?, ping_message_id = ? WHERE id = ?"
    await tx.run(sql, channel_id, message_id, invitation_id)


async def to_table(tx: Transaction, table_id: int) -> list[InvitationRow]:
    return await tx.all(InvitationRow, "SELECT * FROM invitations WHERE table_id = ? ORDER BY id", table_id)


async def received(tx: Transaction, guest_id: int, since: float) -> list[InvitationRow]:
    """Return the person's invitations in every server, oldest first."""
    sql = "SELECT * FROM invitations WHERE guest_id = ? AND invited_at > ? ORDER BY invited_at, id"
    return await tx.all(InvitationRow, sql, guest_id, since)


async def sent(tx: Transaction, inviter_id: int, since: float) -> list[InvitationRow]:
    sql = "SELECT * FROM invitations WHERE inviter_id = ? AND invited_at > ?"
    return await tx.all(InvitationRow, sql, inviter_id, since)


async def to_open_lobbies(tx: Transaction, guest_id: int) -> list[InvitationRow]:
    # CROSS JOIN makes SQLite begin with the person's rows.
    sql = """SELECT invitations.* FROM invitations CROSS JOIN tables ON tables.id = table_id
             WHERE guest_id = ? AND status = 'lobby' ORDER BY invitations.id"""
    return await tx.all(InvitationRow, sql, guest_id)


async def remove_guest(tx: Transaction, guest_id: int, guild_id: int) -> None:
    await tx.run("DELETE FROM invitations WHERE guest_id = ? AND guild_id = ?", guest_id, guild_id)


async def remove_server(tx: Transaction, guild_id: int) -> None:
    await tx.run("DELETE FROM invitations WHERE guild_id = ?", guild_id)


async def erase(tx: Transaction, user_id: int) -> None:
    """An invitation that the person sent is its guest's too, so it stays without their id."""
    await tx.run("DELETE FROM invitations WHERE guest_id = ?", user_id)
    await tx.run("UPDATE invitations SET inviter_id = ? WHERE inviter_id = ?", FORGOTTEN, user_id)
