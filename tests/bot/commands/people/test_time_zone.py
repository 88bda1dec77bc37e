from datetime import datetime
from zoneinfo import ZoneInfo

import aiohttp
import discord
import pytest

from storage import people
from tables.parsing.zones import next_awake


async def stored(club, person):
    async with club.bot.host.session() as session:
        return await people.get(session.tx, person.id)


async def first_question(club):
    red = club.people[0]
    await club.begin(1)
    while not club.zone_questions:
        await club.type_a_move(red)
    return red, club.zone_questions[0]


async def pick_time(club, person, card, zone):
    """Pick what a clock in the zone says."""
    with club.env._bot_scope():
        now = club.bot.host.clock()
    clock = f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"
    ((title, label),) = [
        (title, option["label"])
        for title, select in card.selects.items()
        for option in select["options"]
        if option["label"].startswith(clock)
    ]
    return await club.pick(person, card, title, label)


async def test_each_player_is_asked_once_after_a_turn_unless_they_have_a_zone(club):
    red, blue, *_ = club.people
    await club.slash(blue, "reminders", zone="Tokyo")
    await club.begin(2, classic=True)
    await club.take_turn(red)
    assert not club.zone_questions
    await club.run_to("1-activation")
    (question,) = club.zone_questions
    assert question.private
    assert "will not ask again" in (await club.press(red, question, "No thanks")).text
    await club.restart()
    await club.finish_turn(red)
    assert len(club.zone_questions) == 1
    assert (await stored(club, red)).zone == ""


async def test_two_taps_set_a_half_hour_zone_and_keep_its_nights_quiet(club):
    red, card = await first_question(club)
    card = await pick_time(club, red, card, "Asia/Kolkata")
    assert "I will not ping you from 22:00 to 08:00" in (await club.press(red, card, "Kolkata")).text
    three, eight = (datetime(2027, 5, 1, hour, tzinfo=ZoneInfo("Asia/Kolkata")).timestamp() for hour in (3, 8))
    assert next_awake(await stored(club, red), three) == eight


async def test_quiet_hours_are_chosen_with_the_place_and_can_be_changed_after_it(club):
    red, card = await first_question(club)
    card = await pick_time(club, red, card, "Europe/Warsaw")
    card = await club.pick(red, card, "Quiet hours", "Quiet hours: 00:00 to 09:00")
    title = next(title for title, select in card.selects.items() if "Poland" in str(select["options"]))
    card = await club.pick(red, card, title, "Poland")
    assert "I follow your clocks" in card.text
    person = await stored(club, red)
    assert (person.zone, person.quiet_from, person.quiet_to) == ("Europe/Warsaw", 0, 9 * 60)
    assert "any hour" in (await club.pick(red, card, "Quiet hours", "No quiet hours")).text


async def test_a_list_of_times_that_has_grown_old_is_shown_afresh(club):
    red, card = await first_question(club)
    await club.wait(hours=1)
    card = await pick_time(club, red, card, "Asia/Tokyo")
    assert "out of date" in card.text
    assert "Tokyo" in (await pick_time(club, red, card, "Asia/Tokyo")).buttons


async def test_someone_who_moves_keeps_their_own_quiet_hours(club):
    red = club.people[0]
    card = await club.slash(red, "reminders", zone="London", quiet="23:30-06:15")
    card = await pick_time(club, red, await club.press(red, card, "Time zone and quiet hours"), "Asia/Tokyo")
    assert "from 23:30 to 06:15" in (await club.press(red, card, "Tokyo")).text


async def test_every_time_leads_to_places_within_discords_limits(club):
    red, card = await first_question(club)
    times = [(title, option["label"]) for title, select in card.selects.items() for option in select["options"]]
    assert len(card.selects["Pick your time"]["options"]) == 24
    for title, label in times:
        card = await club.pick(red, card, title, label)
        assert f"It is {label[:5]}. Where are you?" in card.text
        assert "…" not in str(card.parts)
        card = await club.press(red, card, "Back")


async def test_a_question_that_did_not_arrive_is_asked_after_the_next_turn(club):
    async def lost(*args, **details):
        raise aiohttp.ClientError

    red = club.people[0]
    await club.begin(2, classic=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(discord.Webhook, "send", lost)
        await club.run_to("1-activation")
    assert not club.zone_questions
    await club.finish_turn(red)
    assert len(club.zone_questions) == 1


async def test_the_question_waits_until_the_picks_are_ranked(club):
    await club.begin(3)
    await club.skip_to("1-intake")
    table = await club.table()
    person = next(person for person in club.people[:3] if table.seat_of(person.id) not in table.waiting)
    card = await club.slash(person, "play")
    taps = 0
    while any(":wish:" in part.get("custom_id", "") for part in card.parts):
        assert not club.zone_questions
        if menu := card.selects.get("Add a wish"):
            card = await club.pick(person, card, "Add a wish", menu["options"][0]["value"])
        else:
            wishes = [label for label, button in card.buttons.items() if ":wish:" in button["custom_id"]]
            card = await club.press(person, card, wishes[0])
        taps += 1
    assert taps > 1
    assert len(club.zone_questions) == 1
    assert "Board" in card.buttons
