"""/reminders, /away and /nudge, and the Snooze button."""

from datetime import datetime

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.answering import Control, acknowledge
from bot.commands.context import at_table
from bot.commands.options import ShortText, Suggestions, labelled_suggestions
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, show
from bot.ui.text import bold, moment, on_or_off, plain
from engine.wording import listed
from storage.people import PersonRow
from tables.durations import DAY, HOUR, spoken
from tables.notify.reminders import nudge as send_nudge
from tables.notify.reminders import snooze, snoozing_seat
from tables.parsing.zones import city_label, find_cities, zone_of
from tables.people import preferences

_SNOOZE_LENGTHS = (HOUR, 4 * HOUR, DAY, 3 * DAY)


async def _suggest_zones(interaction: Interaction, typed: str) -> Suggestions:
    return labelled_suggestions((city_label(city, zone), zone) for city, zone in find_cities(typed))


@app_commands.command(description="Set your time zone, quiet hours, pace and DMs")
@app_commands.describe(
    zone="A large city near you",
    quiet="When not to ping you, such as 10pm-7am. Or: off",
    pace="How long until your first reminder, such as 12h. Or: table, never",
    dms="Get pings and reminders by DM",
    invitations="Be pinged when you could plan ahead",
)
@app_commands.autocomplete(zone=_suggest_zones)
async def reminders(
    interaction: Interaction,
    zone: ShortText = "",
    quiet: ShortText = "",
    pace: ShortText = "",
    dms: bool | None = None,
    invitations: bool | None = None,
) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.session() as session:
        person = await preferences.set_reminders(session, interaction.user.id, zone, quiet, pace, dms, invitations)
    await show(interaction, _settings_card(person, session.now))


def _settings_card(person: PersonRow, now: float) -> Card:
    lines = [
        f"**Time zone:** {_zone_setting(person, now)}",
        f"**Quiet hours:** {_quiet_setting(person)}",
        f"**Pace:** {_pace_setting(person)}",
        f"**DMs:** {_dm_setting(person)}",
        f"**Pings to plan ahead:** {on_or_off(person.invitations)}",
    ]
    if person.away_until > now:
        lines.append(f"**Away until:** {_return_time(person)}")
    return Card("### Your reminders", *lines, "-# To change one, give it as an option of /reminders.")


def _zone_setting(person: PersonRow, now: float) -> str:
    if not person.zone:
        return "not set"
    local = datetime.fromtimestamp(now, zone_of(person))
    return f"{plain(person.zone)}, where it is {local:%H:%M}"


def _quiet_setting(person: PersonRow) -> str:
    if person.quiet_from == person.quiet_to:
        return "none"
    return f"{_clock_time(person.quiet_from)} to {_clock_time(person.quiet_to)}"


def _clock_time(minutes_after_midnight: int) -> str:
    hour, minute = divmod(minutes_after_midnight, 60)
    return f"{hour:02}:{minute:02}"


def _pace_setting(person: PersonRow) -> str:
    if person.pace is None:
        return "each table's own"
    if person.pace == 0:
        return "never"
    return f"after {spoken(person.pace)}"


def _dm_setting(person: PersonRow) -> str:
    if person.dms and person.dm_closed:
        return "on, but your DMs were closed to me. Open them and turn this on again"
    return on_or_off(person.dms)


def _return_time(person: PersonRow) -> str:
    """Return when the person's absence ends, in their own time zone."""
    local = datetime.fromtimestamp(person.away_until, zone_of(person))
    return f"{local:%A} {local.day} {local:%B %Y, %H:%M} ({plain(person.zone or 'UTC')})"


@app_commands.command(description="Tell your tables that you are away, and stop your reminders")
@app_commands.describe(until="Such as friday, 3 Jan or 2 weeks. Or: now, if you are back")
async def away(interaction: Interaction, until: ShortText) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.session() as session:
        person = await preferences.go_away(session, interaction.user.id, until)
    await show(interaction, _away_card(person, session.now))


def _away_card(person: PersonRow, now: float) -> Card:
    if person.away_until <= now:
        return Card("Welcome back. Your reminders are on again.")
    lines = [
        f"You are away until **{_return_time(person)}**.",
        "Your tables are told, and reminders stop until then. `/game lend` lets a computer play for you.",
    ]
    if not person.zone:
        lines.append("-# `/reminders` sets your time zone.")
    return Card(*lines)


@app_commands.command(description="Send an early reminder to whoever the game waits on")
@app_commands.describe(player="Only this player")
async def nudge(interaction: Interaction, player: discord.User | None = None) -> None:
    await acknowledge(interaction)
    async with at_table(interaction) as table:
        nudged, reasons = await send_nudge(table, interaction.user.id, player.id if player else None)
    lines = []
    if nudged:
        lines.append(f"You nudged {listed(bold(name) for name in nudged)}.")
    lines += [plain(reason) for reason in reasons]
    await show(interaction, Card(*lines))


async def _on_snooze(interaction: Interaction, signal: Signal) -> None:
    table = await interaction.client.host.look(signal.table)
    # Someone with nothing to snooze is refused before being asked for how long.
    snoozing_seat(table, interaction.user.id)
    buttons = [Button(spoken(length), Signal("snooze-for", table.id, word=str(length))) for length in _SNOOZE_LENGTHS]
    card = Card("Remind you again in…")
    card.buttons(*buttons)
    await show(interaction, card)


async def _on_snooze_length(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        due = await snooze(table, interaction.user.id, int(signal.word))
    await show(interaction, Card(f"Your next reminder is on {moment(due)}."))


CONTROLS = {
    "snooze": Control(_on_snooze, Reply.PRIVATE),
    "snooze-for": Control(_on_snooze_length),
}
