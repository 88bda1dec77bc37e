"""An invitation's words and buttons, and the private answers to those."""

from discord import ButtonStyle

from bot.ui.card import Card
from bot.ui.club.ratings import rated_line
from bot.ui.controls import Button, Signal
from bot.ui.game_words import options_line
from bot.ui.text import bold, plain, table_link
from engine.wording import listed, sentence
from storage.club.invitations import Answer, InvitationRow
from tables.club.finding.invitations import MOST_GUESTS
from tables.durations import spoken
from tables.seats.lobby import who_may_start
from tables.seats.lobby_options import offered_options
from tables.table import Table

REFUSE = "refuse"
REFUSE_ALL = Button("Refuse all invitations", Signal("invitations", word=REFUSE))
ALLOW_ALL = Button("Allow invitations", Signal("invitations"))


def invitation_lines(table: Table, guest_id: int) -> list[str]:
    invitation = table.invitation_of(guest_id)
    seat = table.seat_of(invitation.inviter_id) if invitation else None
    inviter = "A player" if seat is None else bold(table.names[seat])
    return [
        f"{inviter} invites <@{guest_id}> to {table_link(table)}.",
        plain(table.game.blurb),
        rated_line(table),
        f"-# {plain(options_line(offered_options(table), table.options))} A reminder after {spoken(table.row.pace)}.",
    ]


def outcome_line(table: Table, invitation: InvitationRow) -> str:
    guest = f"<@{invitation.guest_id}>"
    if invitation.answer is Answer.NONE:
        return f"{guest} was invited to {bold(table.title)}, whose lobby has closed."
    verb = "accepted" if invitation.answer is Answer.ACCEPTED else "declined"
    return f"{guest} {verb} the invitation to {table_link(table)}."


def answer_buttons(table_id: int, label_end: str = "") -> list[Button]:
    return [
        Button(f"Accept{label_end}", Signal("invitation-accept", table_id), ButtonStyle.success),
        Button(f"Decline{label_end}", Signal("invitation-decline", table_id)),
    ]


def guest_lines(table: Table) -> list[str]:
    """Return what a lobby says of its invitations."""
    lines = []
    if table.row.private:
        lines.append("**Private:** only those who are invited can join.")
    for answer, label in ((Answer.NONE, "Invited"), (Answer.DECLINED, "Declined")):
        if mentions := [f"<@{row.guest_id}>" for row in table.invitations if row.answer is answer]:
            lines.append(f"{label}: {listed(mentions)}")
    return lines


def inviting_card(table: Table, user_id: int) -> Card:
    """Return the private card behind a lobby's Invite."""
    card = Card(f"### Invite to {plain(table.title)}", "Each is pinged once, and accepts or declines.")
    if room := MOST_GUESTS - len(table.invitations):
        card.user_select("Choose people", Signal("invite-people", table.id), most=room)
    card.text(*guest_lines(table), "" if table.row.private else "Anyone else here can join too.")
    if user_id == table.row.host_id:
        label, action = ("Open to all", "open-to-all") if table.row.private else ("Invited only", "invited-only")
        card.buttons(Button(label, Signal(action, table.id)))
    return card


def seated_card(table: Table, user_id: int) -> Card:
    """Answer someone who has joined from outside the lobby, which may be far up another channel."""
    card = Card(sentence(f"You have a seat at {table_link(table)}, with {plain(_others(table, user_id))}"))
    if table.row.state is not None or not table.row.live:
        return card
    # The host may have changed this since the invitation went.
    card.text(rated_line(table))
    if user_id in who_may_start(table):
        card.buttons(Button("Start the game", Signal("start", table.id), ButtonStyle.success))
    else:
        card.text("You will be pinged when the game needs you.")
    return card


def _others(table: Table, user_id: int) -> str:
    names = [table.names[seat.number] for seat in table.seats if seat.user_id != user_id]
    return listed(names) if names else "nobody else yet"


def declined_card(table: Table) -> Card:
    card = Card(f"You have declined {bold(table.title)}.")
    card.buttons(REFUSE_ALL)
    return card


def refusing_card(refusing: bool) -> Card:
    if refusing:
        card = Card("Nobody can invite you now, in any server. `/tables` has the button that undoes this.")
        card.buttons(ALLOW_ALL)
    else:
        card = Card("You can be invited again.")
        card.buttons(REFUSE_ALL)
    return card
