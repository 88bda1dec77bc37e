"""The limits that keep invitations from pestering anyone. Accepted invitations count against nobody."""

from storage import people
from storage.club import invitations
from storage.club.invitations import FORGOTTEN, Answer, InvitationRow, PingStatus
from storage.database import Transaction
from tables.durations import DAY, INVITER_WAITS, spoken
from tables.host import Session
from tables.refusals import Refused
from tables.table import Person

MOST_SENT_IN_A_DAY = 12
MOST_PINGS_IN_A_DAY = 3


async def check_welcome(tx: Transaction, inviter_id: int, guest: Person, now: float) -> None:
    """Refuse an invitation that the guest has said no to, or one too many from its sender."""
    if (await people.get(tx, guest.id)).refuses_invitations:
        raise Refused(f"{guest.name} takes no invitations. They can still join a table that is open to all.")
    for earlier in _since_last_accepted(await invitations.received(tx, guest.id, now - INVITER_WAITS), inviter_id):
        if earlier.inviter_id == inviter_id and earlier.answer is Answer.DECLINED:
            wait = spoken(earlier.invited_at + INVITER_WAITS - now, parts=2)
            raise Refused(f"{guest.name} declined your last invitation. You can invite them again in {wait}.")
    sent = await invitations.sent(tx, inviter_id, now - DAY)
    if sum(row.answer is not Answer.ACCEPTED for row in sent) >= MOST_SENT_IN_A_DAY:
        raise Refused(
            f"You can send {MOST_SENT_IN_A_DAY} invitations in a day, besides those that are accepted. "
            "A table that is open to all shows in /tables."
        )


async def may_ping(session: Session, guild_id: int, inviter_id: int, guest_id: int) -> bool:
    """An invitation past these limits still stands, so that friends who open their table again are not shut out."""
    received = await invitations.received(session.tx, guest_id, session.now - INVITER_WAITS)
    open_ids = {row.id for row in await invitations.to_open_lobbies(session.tx, guest_id)}
    # A ping that was still held when its lobby closed has disturbed nobody.
    unwanted = [
        row
        for row in received
        if row.answer is not Answer.ACCEPTED
        and (row.ping is PingStatus.SENT or (row.ping is PingStatus.OWED and row.id in open_ids))
    ]
    if sum(row.invited_at > session.now - DAY for row in unwanted) >= MOST_PINGS_IN_A_DAY:
        return False
    for row in _since_last_accepted(received, inviter_id):
        # Deleting one's data must not be a way to ping again.
        may_be_theirs = row.inviter_id == FORGOTTEN and row.guild_id == guild_id
        if row in unwanted and (row.inviter_id == inviter_id or may_be_theirs):
            return False
    return True


def _since_last_accepted(received: list[InvitationRow], inviter_id: int) -> list[InvitationRow]:
    """Return the invitations that came after the last one which the guest accepted from this inviter."""
    later: list[InvitationRow] = []
    for row in received:
        if row.inviter_id == inviter_id and row.answer is Answer.ACCEPTED:
            later = []
        else:
            later.append(row)
    return later
