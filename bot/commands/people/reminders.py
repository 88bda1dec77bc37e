"""/reminders, /away and /nudge."""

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
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.replies import show
from bot.ui.text import bold, moment, on_or_off, plain
from engine.wording import count, listed, sentence
from storage.people import PersonRow
from tables.durations import spoken
from tables.notify.digest import next_digest
from tables.parsing.clock_times import MIDNIGHT, QuietHours, clock_reading
from tables.parsing.typed_times import day_in_words
from tables.parsing.zone_names import find_zones, zone_title
from tables.parsing.zones import zone_of
from tables.people import preferences
from tables.seats.nudging import nudge as send_nudge


class _Settings(Request):
    zone: str = ""
    quiet: str = ""
    pace: str = ""
    dms: bool | None = None
    invitations: bool | None = None
    digest: str = ""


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


async def _suggest_digests(interaction: Interaction, typed: str) -> Suggestions:
    return reading_suggestions(typed, _describe_digest, ("8am", "noon", "7pm", "off"))


def _describe_digest(typed: str) -> str:
    minutes = preferences.read_own_digest(typed)
    return "off" if minutes is None else f"every day at {clock_reading(minutes).label}"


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


@app_commands.command(description="Set your time zone, quiet hours, pace, DMs and daily digest")
@app_commands.describe(
    zone="A large city near you, your country, or a name such as CET",
    quiet="When not to ping you, such as 10pm-7am. Or: off",
    pace="How long until your first reminder, such as 12h. Or: table, never",
    dms="Get pings and reminders by DM",
    invitations="Be pinged when you could plan ahead",
    digest="One message a day at this time, such as 8am, in place of all pings and reminders. Or: off",
)
@app_commands.autocomplete(
    zone=_suggest_zones, quiet=_suggest_quiet_hours, pace=_suggest_own_paces, digest=_suggest_digests
)
async def reminders(
    interaction: Interaction,
    zone: ShortText = "",
    quiet: ShortText = "",
    pace: ShortText = "",
    dms: bool | None = None,
    invitations: bool | None = None,
    digest: ShortText = "",
) -> None:
    await acknowledge(interaction)
    await _change_settings(interaction, _Settings(zone, quiet, pace, dms, invitations, digest))


async def _on_settings(interaction: Interaction, signal: Signal) -> None:
    await _change_settings(interaction, _Settings.carried_by(signal))


async def _on_digest(interaction: Interaction, signal: Signal) -> None:
    await _change_settings(interaction, _Settings(digest=signal.picked[0]))


async def _change_settings(interaction: Interaction, given: _Settings) -> None:
    async with asking(interaction, Signal("reminders"), given):
        async with interaction.client.host.session() as session:
            person = await preferences.set_reminders(
                session, interaction.user.id, given.zone, given.quiet, given.pace, given.dms, given.invitations
            )
            if given.digest.strip():
                person = await preferences.set_digest(session, interaction.user.id, given.digest)
        await show(interaction, _settings_card(person, session.now))


def _settings_card(person: PersonRow, now: float) -> Card:
    lines = [
        f"**Time zone:** {_zone_setting(person, now)}",
        f"**Quiet hours:** {_quiet_setting(person)}",
        f"**Pace:** {_pace_setting(person.pace)}",
        f"**DMs:** {_dm_setting(person)}",
        f"**Daily digest:** {_digest_setting(person, now)}",
        f"**Pings to plan ahead:** {on_or_off(person.invitations)}",
    ]
    if person.away_until > now:
        lines.append(f"**Away until:** {plain(_local_time(person, person.away_until))}")
    if person.snoozed_until > now:
        lines.append(f"**Snoozed until:** {plain(_local_time(person, person.snoozed_until))}")
    card = Card("### Your reminders", *lines, "-# To change one, give it as an option of /reminders.")
    card.buttons(Button("Time zone and quiet hours", Signal("zone-back")))
    if person.zone:
        card.select("One digest a day, and no pings", Signal("digest"), _digest_entries(person))
    return card


def _digest_setting(person: PersonRow, now: float) -> str:
    if person.digest_at is None:
        return "off" if person.zone else "off. It needs your time zone"
    hour = clock_reading(person.digest_at).label
    return f"at {hour}, in place of all pings and reminders. The next is {moment(next_digest(person, now))}"


def _digest_entries(person: PersonRow) -> list[SelectEntry]:
    """Offer each hour that is not a quiet one."""
    entries = []
    if person.digest_at is not None:
        entries.append(SelectEntry("No digest", "off", "Ping me for each turn"))
    quiet = QuietHours(person.quiet_from, person.quiet_to)
    for minutes in range(0, MIDNIGHT, 60):
        if QuietHours(quiet.start, minutes).length >= quiet.length:
            hour = clock_reading(minutes)
            entries.append(SelectEntry(f"A digest at {hour.label}", hour.text))
    return entries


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
    ]
    if person.digest_at is None:
        lines.append(
            "Until then you get no reminders. Each new turn still pings you once, and so does news such as a vote."
        )
    else:
        lines.append("Until then you get no digest. The first one afterwards has the news.")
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
        lines.append(sentence(f"You nudged {listed(bold(table.names[seat]) for seat in nudged)}"))
    lines += [plain(reason) for reason in reasons]
    await show(interaction, Card(*lines))


CONTROLS = {
    "reminders": Control(_on_settings),
    "away": Control(_on_away),
    "digest": Control(_on_digest),
}
