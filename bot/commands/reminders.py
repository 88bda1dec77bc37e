"""/reminders, /away, /nudge and Snooze."""

from datetime import datetime

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.lobby import Typed
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, acknowledge, action, show, suggestions, table_here
from bot.ui.text import bold, moment, plain
from engine.wording import listed
from storage.people import PersonRow
from tables.durations import DAY, HOUR, spoken
from tables.notify import reminders as calls
from tables.parsing.zones import city_label, find_cities, zone_of
from tables.people import preferences

_SNOOZES = (HOUR, 4 * HOUR, DAY, 3 * DAY)


def _local(person: PersonRow, when: float) -> str:
    local = datetime.fromtimestamp(when, zone_of(person))
    return f"{local:%A} {local.day} {local:%B %Y, %H:%M} ({plain(person.zone or 'UTC')})"


def _settings_card(person: PersonRow, now: float) -> Card:
    ends = ["{:02}:{:02}".format(*divmod(minutes, 60)) for minutes in (person.quiet_from, person.quiet_to)]
    pace = "each table's own" if person.pace is None else f"after {spoken(person.pace)}" if person.pace else "never"
    dms = "on, but your DMs were closed to me. Open them and turn this on again" if person.dm_closed else "on"
    there = f"{plain(person.zone)}, where it is {datetime.fromtimestamp(now, zone_of(person)):%H:%M}"
    return Card(
        "### Your reminders",
        f"**Time zone:** {there if person.zone else 'not set'}",
        f"**Quiet hours:** {'none' if ends[0] == ends[1] else ' to '.join(ends)}",
        f"**Pace:** {pace}",
        f"**DMs:** {dms if person.dms else 'off'}",
        f"**Pings to plan ahead:** {'on' if person.invitations else 'off'}",
        f"**Away until:** {_local(person, person.away_until)}" if person.away_until > now else "",
        "-# To change one, give it as an option of /reminders.",
    )


@app_commands.command(description="Set your time zone, quiet hours, pace and DMs")
@app_commands.describe(
    zone="A large city near you",
    quiet="When not to ping you, such as 10pm-7am. Or: off",
    pace="How long until your first reminder, such as 12h. Or: table, never",
    dms="Get pings and reminders by DM",
    invitations="Be pinged when you could plan ahead",
)
async def reminders(
    interaction: Interaction,
    zone: Typed = "",
    quiet: Typed = "",
    pace: Typed = "",
    dms: bool | None = None,
    invitations: bool | None = None,
) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.sitting() as sitting:
        person = await preferences.set_reminders(sitting, interaction.user.id, zone, quiet, pace, dms, invitations)
    await show(interaction, _settings_card(person, sitting.now))


@reminders.autocomplete("zone")
async def _zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return suggestions([(city_label(city, zone), zone) for city, zone in find_cities(typed)])


@app_commands.command(description="Tell your tables that you are away, and stop your reminders")
@app_commands.describe(until="Such as friday, 3 Jan or 2 weeks. Or: now, if you are back")
async def away(interaction: Interaction, until: Typed) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.sitting() as sitting:
        person = await preferences.go_away(sitting, interaction.user.id, until)
    if person.away_until <= sitting.now:
        return await show(interaction, Card("Welcome back. Your reminders are on again."))
    zone = "" if person.zone else "-# `/reminders` sets your time zone."
    lines = (
        f"You are away until **{_local(person, person.away_until)}**.",
        "Your tables are told, and reminders stop until then. `/game lend` lets a computer play for you.",
    )
    return await show(interaction, Card(*lines, zone))


@app_commands.command(description="Send an early reminder to whoever the game waits on")
@app_commands.describe(player="Only this player")
async def nudge(interaction: Interaction, player: discord.User | None = None) -> None:
    await acknowledge(interaction)
    async with table_here(interaction) as table:
        nudged, reasons = await calls.nudge(table, interaction.user.id, player.id if player else None)
    await show(interaction, Card(f"You nudged {listed(map(bold, nudged))}." if nudged else "", *map(plain, reasons)))


@action("snooze", Reply.PRIVATE)
async def _offer_snoozes(interaction: Interaction, signal: Signal) -> None:
    calls.snoozing_seat(await interaction.client.host.look(signal.table), interaction.user.id)
    card = Card("Remind you again in…")
    card.buttons(
        *(Button(spoken(seconds), Signal("snooze-for", signal.table, word=str(seconds))) for seconds in _SNOOZES)
    )
    await show(interaction, card)


@action("snooze-for")
async def _snooze(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        due = await calls.snooze(table, interaction.user.id, int(signal.word))
    await show(interaction, Card(f"Your next reminder is on {moment(due)}."))
