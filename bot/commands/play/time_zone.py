"""The question that follows a person's first turn: what their clock says, where they are, and when not to ping them."""

import asyncio
from datetime import datetime

from discord import ButtonStyle

from bot.client import Interaction
from bot.commands.handling.answering import Control
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.replies import show, show_below
from bot.ui.text import bold, plain
from storage.people import PersonRow
from tables.durations import CLOCKS_LAST, MINUTE
from tables.parsing.clock_times import MIDNIGHT, QuietHours, on_12_hours, on_24_hours
from tables.parsing.zone_names import city_of
from tables.parsing.zone_places import Place, changes_clocks, landmarks, places_at, zones_by_clock
from tables.parsing.zones import zone_of
from tables.people import preferences
from tables.people.zone_question import drop_question, put_question_back, take_question

_USUAL_NIGHT = QuietHours(22 * 60, 8 * 60)
_NIGHTS = tuple(
    QuietHours(start * 60, end * 60) for start, end in ((21, 6), (22, 7), (22, 8), (23, 7), (0, 9), (2, 10))
)
_NO_QUIET_HOURS = QuietHours(0, 0)
_CITIES_BESIDE_A_TIME = 3
_CITY_BUTTONS = 6


async def ask_for_zone_once(interaction: Interaction, table_id: int) -> None:
    """Ask in a message of its own, so that the panel and its buttons stay as they are."""
    host = interaction.client.host
    if not await take_question(host, table_id, interaction.user.id):
        return
    card = await _clock_card(host.clock(), "-# Asked once, so that I never ping you at night.")
    if not await show_below(interaction, card):
        await put_question_back(host, interaction.user.id)


async def _clock_card(now: float, note: str = "") -> Card:
    clocks = await asyncio.to_thread(zones_by_clock, now)
    whole_hours, others = [], []
    for ahead in sorted(clocks, key=lambda ahead: _time_of_day(ahead, now)):
        cities = ", ".join(city_of(zone) for zone in landmarks(clocks[ahead])[:_CITIES_BESIDE_A_TIME])
        entry = SelectEntry(_on_both_clocks(_time_of_day(ahead, now)), str(ahead), cities)
        if ahead % 60:
            others.append(entry)
        else:
            whole_hours.append(entry)

    card = Card("**What does your clock say now?**", note)
    # In place of a revision, the selects carry the minute that their times are of.
    signal = Signal("zone-time", revision=int(now // MINUTE))
    card.select("Pick your time", signal, whole_hours)
    card.select("Other minutes: India, Adelaide…", signal, others)
    card.buttons(Button("No thanks", Signal("zone-skip")))
    return card


def _time_of_day(ahead: int, now: float) -> int:
    return (int(now // MINUTE) + ahead) % MIDNIGHT


def _on_both_clocks(minutes: int) -> str:
    return f"{on_24_hours(minutes)} · {on_12_hours(minutes)}"


async def _place_card(ahead: int, quiet: str, now: float) -> Card:
    places = await asyncio.to_thread(places_at, ahead, now)
    if not places:
        return await _clock_card(now, "-# The clocks have changed since I asked.")
    card = Card(
        f"**It is {on_24_hours(_time_of_day(ahead, now))}. Where are you?**",
        "-# Pick your city or country. It tells me when your clocks change.",
    )
    _add_quiet_select(card, Signal("zone-night", word=str(ahead)), preferences.read_own_quiet_hours(quiet))
    cities = landmarks([place.zone for place in places])[:_CITY_BUTTONS]
    buttons = [Button(city_of(zone), Signal("zone", word=f"{quiet} {zone}"), ButtonStyle.primary) for zone in cities]
    card.buttons(*buttons, columns=3)
    if len(places) > len(cities):
        _add_country_selects(card, Signal("zone", word=quiet), places)
    card.buttons(Button("Back", Signal("zone-back")))
    return card


def _add_country_selects(card: Card, signal: Signal, places: list[Place]) -> None:
    parts = limits.chunks(sorted(places, key=lambda place: place.label), limits.SELECT_OPTIONS)
    for part in parts:
        title = "Or pick your country"
        if len(parts) > 1:
            title = f"{part[0].country} to {part[-1].country}"
        card.select(title, signal, [SelectEntry(place.label, place.zone) for place in part])


def _add_quiet_select(card: Card, signal: Signal, chosen: QuietHours) -> None:
    entries = []
    for hours in dict.fromkeys([*_NIGHTS, chosen, _NO_QUIET_HOURS]):
        label = f"Quiet hours: {hours}" if hours.length else "No quiet hours"
        detail = "Pings wait until these hours end." if hours.length else "Ping me at any time."
        entries.append(SelectEntry(label, _as_typed(hours), detail, chosen=hours == chosen))
    card.select("Quiet hours", signal, entries)


def _as_typed(hours: QuietHours) -> str:
    return hours.reading.text if hours.length else "off"


def _quiet_hours_of(person: PersonRow) -> QuietHours:
    return QuietHours(person.quiet_from, person.quiet_to)


def _saved_card(person: PersonRow, now: float) -> Card:
    local = datetime.fromtimestamp(now, zone_of(person))
    hours = _quiet_hours_of(person)
    lines = [f"✓ You are on {bold(city_of(person.zone))} time, where it is {local:%H:%M}."]
    lines.append(f"I will not ping you from {plain(str(hours))}." if hours.length else "I may ping you at any hour.")
    if changes_clocks(person.zone, now):
        lines.append("-# I follow your clocks when they change.")
    card = Card(*lines)
    _add_quiet_select(card, Signal("zone-quiet"), hours)
    card.buttons(Button("Change time zone", Signal("zone-back")))
    return card


async def _on_clock(interaction: Interaction, signal: Signal) -> None:
    await show(interaction, await _clock_card(interaction.client.host.clock()))


async def _on_time(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        person = await preferences.settings_of(session, interaction.user.id)
    if abs(session.now - signal.revision * MINUTE) > CLOCKS_LAST:
        await show(interaction, await _clock_card(session.now, "⏱ Those times were out of date. Please pick again."))
        return
    hours = _quiet_hours_of(person) if person.zone else _USUAL_NIGHT
    await show(interaction, await _place_card(int(signal.picked[0]), _as_typed(hours), session.now))


async def _on_night(interaction: Interaction, signal: Signal) -> None:
    """Quiet hours need a zone, so the places' controls carry them until one is picked."""
    await show(interaction, await _place_card(int(signal.word), signal.picked[0], interaction.client.host.clock()))


async def _on_place(interaction: Interaction, signal: Signal) -> None:
    # A button's word holds the quiet hours and the zone. A select's holds the hours, and the zone is what was picked.
    quiet, zone = " ".join((signal.word, *signal.picked)).split()
    await _save(interaction, zone, quiet)


async def _on_quiet(interaction: Interaction, signal: Signal) -> None:
    await _save(interaction, "", signal.picked[0])


async def _save(interaction: Interaction, zone: str, quiet: str) -> None:
    async with interaction.client.host.session() as session:
        person = await preferences.settings_of(session, interaction.user.id)
        # Someone may have deleted their data, and with it their zone, since the card was drawn.
        if zone or person.zone:
            person = await preferences.set_reminders(session, interaction.user.id, zone, quiet, "", None, None)
    card = _saved_card(person, session.now) if person.zone else await _clock_card(session.now)
    await show(interaction, card)


async def _on_skip(interaction: Interaction, signal: Signal) -> None:
    await drop_question(interaction.client.host, interaction.user.id)
    card = Card("Nothing is changed, and I will not ask again. `/reminders` has these settings.")
    card.buttons(Button("Set time zone", Signal("zone-back")))
    await show(interaction, card)


CONTROLS = {
    "zone-back": Control(_on_clock),
    "zone-time": Control(_on_time),
    "zone-night": Control(_on_night),
    "zone": Control(_on_place),
    "zone-quiet": Control(_on_quiet),
    "zone-skip": Control(_on_skip),
}
