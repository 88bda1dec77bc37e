"""/reminders, /away and /nudge, and the Snooze button."""

from datetime import datetime
from functools import partial

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.asking import PACE_EXAMPLES, Request, asking, reading_suggestions
from bot.commands.handling.checking_in import check_own_servers, check_players
from bot.commands.handling.context import at_table
from bot.commands.handling.options import ShortText, Suggestions, labelled_suggestions
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, show
from bot.ui.text import bold, moment, on_or_off, plain
from engine.wording import count, listed
from storage.people import PersonRow
from tables.durations import DAY, HOUR, spoken
from tables.notify.reminders import nudge as send_nudge
from tables.notify.reminders import snooze, snoozing_seat
from tables.parsing.clock_times import QuietHours
from tables.parsing.typed_times import day_in_words
from tables.parsing.zone_names import find_zones, zone_title
from tables.parsing.zones import zone_of
from tables.people import preferences

_SNOOZE_LENGTHS = (HOUR, 4 * HOUR, DAY, 3 * DAY)


class _Settings(Request):
    zone: str = ""
    quiet: str = ""
    pace: str = ""
    dms: bool | None = None
    invitations: bool | None = None


class _Away(Request):
    until: str


async def _suggest_zones(interaction: Interaction, typed: str) -> Suggestions:
    return labelled_suggestions((name.label, name.zone) for name in find_zones(typed, interaction.client.host.clock()))


async def _suggest_quiet_hours(interaction: Interaction, typed: str) -> Suggestions:
    return reading_suggestions(typed, _describe_quiet_hours, ("10pm-7am", "11pm-8am", "off"))


def _describe_quiet_hours(typed: str) -> str:
    hours = preferences.read_own_quiet_hours(typed)
    return hours.reading.label if hours.length else "none"


async def _suggest_own_paces(interaction: Interaction, typed: str) -> Suggestions:
    examples = (*PACE_EXAMPLES, "table", "never")
    return reading_suggestions(typed, lambda text: _pace_setting(preferences.read_own_pace(text)), examples)


async def _suggest_returns(interaction: Interaction, typed: str) -> Suggestions:
    async with interaction.client.host.session() as session:
        person = await preferences.settings_of(session, interaction.user.id)
    examples = ["tomorrow", "monday", "1 week", "2 weeks"]
    if person.away_until > session.now:
        examples.insert(0, "now")
    return reading_suggestions(typed, partial(_describe_return, person, session.now), examples)


def _describe_return(person: PersonRow, now: float, typed: str) -> str:
    back_at = preferences.read_return(person, typed, now)
    return "now" if back_at is None else _local_time(person, back_at)


@app_commands.command(description="Set your time zone, quiet hours, pace and DMs")
@app_commands.describe(
    zone="A large city near you, your country, or a name such as CET",
    quiet="When not to ping you, such as 10pm-7am. Or: off",
    pace="How long until your first reminder, such as 12h. Or: table, never",
    dms="Get pings and reminders by DM",
    invitations="Be pinged when you could plan ahead",
)
@app_commands.autocomplete(zone=_suggest_zones, quiet=_suggest_quiet_hours, pace=_suggest_own_paces)
async def reminders(
    interaction: Interaction,
    zone: ShortText = "",
    quiet: ShortText = "",
    pace: ShortText = "",
    dms: bool | None = None,
    invitations: bool | None = None,
) -> None:
    await acknowledge(interaction)
    await _change_settings(interaction, _Settings(zone, quiet, pace, dms, invitations))


async def _on_settings(interaction: Interaction, signal: Signal) -> None:
    await _change_settings(interaction, _Settings.carried_by(signal))


async def _change_settings(interaction: Interaction, given: _Settings) -> None:
    async with asking(interaction, Signal("reminders"), given):
        async with interaction.client.host.session() as session:
            person = await preferences.set_reminders(
                session, interaction.user.id, given.zone, given.quiet, given.pace, given.dms, given.invitations
            )
        await show(interaction, _settings_card(person, session.now))


def _settings_card(person: PersonRow, now: float) -> Card:
    lines = [
        f"**Time zone:** {_zone_setting(person, now)}",
        f"**Quiet hours:** {_quiet_setting(person)}",
        f"**Pace:** {_pace_setting(person.pace)}",
        f"**DMs:** {_dm_setting(person)}",
        f"**Pings to plan ahead:** {on_or_off(person.invitations)}",
    ]
    if person.away_until > now:
        lines.append(f"**Away until:** {plain(_local_time(person, person.away_until))}")
    card = Card("### Your reminders", *lines, "-# To change one, give it as an option of /reminders.")
    card.buttons(Button("Time zone and quiet hours", Signal("zone-back")))
    return card


def _zone_setting(person: PersonRow, now: float) -> str:
    if not person.zone:
        return "not set"
    local = datetime.fromtimestamp(now, zone_of(person))
    setting = f"{plain(zone_title(person.zone))}, where it is {local:%H:%M}"
    if zone_title(person.zone) != person.zone:
        setting += ". If your clocks change in summer, give a city instead"
    return setting


def _quiet_setting(person: PersonRow) -> str:
    hours = QuietHours(person.quiet_from, person.quiet_to)
    return str(hours) if hours.length else "none"


def _pace_setting(pace: float | None) -> str:
    if pace is None:
        return "each table's own"
    if pace == 0:
        return "never"
    return f"after {spoken(pace)}"


def _dm_setting(person: PersonRow) -> str:
    if person.dms and person.dm_closed:
        return "on, but your DMs were closed to me. Open them and turn this on again"
    return on_or_off(person.dms)


def _local_time(person: PersonRow, when: float) -> str:
    local = datetime.fromtimestamp(when, zone_of(person))
    return f"{day_in_words(local)}, {local:%H:%M} ({zone_title(person.zone or 'UTC')})"


@app_commands.command(description="Hold your reminders while you are away, and tell your fellow players")
@app_commands.describe(until="Such as friday, 3 Jan or 2 weeks. Or: now, if you are back")
@app_commands.autocomplete(until=_suggest_returns)
async def away(interaction: Interaction, until: ShortText) -> None:
    await acknowledge(interaction)
    await _go_away(interaction, _Away(until))


async def _on_away(interaction: Interaction, signal: Signal) -> None:
    await _go_away(interaction, _Away.carried_by(signal))


async def _go_away(interaction: Interaction, given: _Away) -> None:
    await check_own_servers(interaction)
    async with asking(interaction, Signal("away"), given):
        async with interaction.client.host.session() as session:
            absence = await preferences.go_away(session, interaction.user.id, given.until)
        await show(interaction, _away_card(absence, session.now))


def _away_card(absence: preferences.Absence, now: float) -> Card:
    person = absence.person
    if person.away_until <= now:
        if person.pace == 0:
            return Card("Welcome back. Your pace is set to never, so you still get no reminders.")
        return Card("Welcome back. Your reminders are on again.")
    lines = [
        f"You are away until {moment(person.away_until)}.",
        f"-# That is {plain(_local_time(person, person.away_until))}.",
        "Until then you get no reminders. Each new turn still pings you once, and so does news such as a vote.",
    ]
    if absence.tables_told:
        lines.append(f"I am telling {count(absence.tables_told, 'table')}. `/game lend` lets a computer play for you.")
    if not person.zone:
        lines.append("-# `/reminders` sets your time zone.")
    return Card(*lines)


@app_commands.command(description="Send an early reminder to whoever the game waits on")
@app_commands.describe(player="Only this player")
async def nudge(interaction: Interaction, player: discord.User | None = None) -> None:
    await acknowledge(interaction)
    await check_players(interaction)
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
    "reminders": Control(_on_settings),
    "away": Control(_on_away),
    "snooze": Control(_on_snooze, Reply.PRIVATE),
    "snooze-for": Control(_on_snooze_length),
}
