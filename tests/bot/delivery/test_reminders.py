"""simcord's clock starts on Thursday 1 January 2026, at midnight UTC."""

import pytest


@pytest.fixture
async def waiting_on_red(club):
    await club.begin(until="1-intake", classic=True)
    club.pings()
    return club.people[:2]


async def test_a_reminder_says_what_is_to_be_decided_and_can_be_snoozed(club, waiting_on_red):
    red, blue = waiting_on_red
    await club.wait(hours=23.9)
    assert club.pings() == []
    await club.wait(hours=0.2)
    reminder = club.posts()[-1]
    assert (club.pings(), list(reminder.buttons)) == (["red"], ["Take turn", "Snooze"])
    assert reminder.content.startswith("Dice Hospital #1: Take an ambulance\n")
    assert "has waited 1 day for you.\n-# Round 1" in reminder.text
    assert "not waiting on you" in (await club.press(blue, reminder, "Snooze")).text
    await club.press(red, await club.press(red, reminder, "Snooze"), "3 days")
    await club.wait(hours=71)
    assert club.pings() == []
    await club.wait(hours=2)
    assert club.pings() == ["red"]


async def test_a_move_in_mid_turn_puts_the_reminder_off_and_done_cancels_it(club):
    await club.begin(until="1-activation")
    red, blue, *_ = club.people
    await club.wait(hours=20)
    await club.type_a_move(red)
    await club.finish_turn(blue)
    club.pings()
    await club.wait(hours=23)
    assert club.pings() == []
    await club.wait(hours=2)
    assert club.pings() == ["red"]


async def test_a_players_own_pace_wins_over_the_tables_and_takes_effect_at_once(club, waiting_on_red):
    red, blue = waiting_on_red
    assert "The host sets" in (await club.slash(blue, "game pace", after="2h")).text
    await club.slash(red, "game pace", after="2h")
    await club.wait(hours=3)
    assert club.pings() == ["red"]
    assert "never" in (await club.slash(red, "reminders", pace="never")).text
    await club.wait(days=9)
    assert club.pings() == []
    assert "after 1 day 6 hours" in (await club.slash(red, "reminders", pace="1d 6h")).text
    await club.wait(hours=1)
    assert club.pings() == ["red"]


async def test_settings_are_repeated_as_understood_and_a_bad_one_changes_nothing(club):
    red = club.people[0]
    assert await club.suggest(red, "reminders", "zone", "toky") == ["Asia/Tokyo"]
    assert "need your time zone" in (await club.slash(red, "reminders", quiet="10pm-7am")).text
    assert "Did you mean Tokyo?" in (await club.slash(red, "reminders", zone="Tokio")).text
    card = await club.slash(red, "reminders", zone="Asia/Tokyo", quiet="10pm-7am")
    assert all(words in card.text for words in ("where it is 09:00", "22:00 to 07:00", "**DMs:** off"))
    await club.slash(red, "reminders", zone="Paris", pace="soon")
    assert (await club.slash(red, "reminders")).text == card.text


async def test_a_held_ping_is_dropped_if_the_player_moves_first_and_freed_if_quiet_hours_go(club, waiting_on_red):
    red, blue = waiting_on_red
    for person in waiting_on_red:
        await club.slash(person, "reminders", zone="UTC", quiet="23-6")
    await club.type_a_move(red)
    await club.finish_turn(blue)
    assert club.pings() == []
    await club.slash(red, "reminders", quiet="off")
    await club.wait(hours=7)
    assert club.pings() == ["red"]


async def test_a_ping_that_an_outage_pushes_into_quiet_hours_is_held(club, waiting_on_red):
    red, blue = waiting_on_red
    await club.slash(blue, "reminders", zone="UTC", quiet="01:00-06:00")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.type_a_move(red)
    await club.stop()
    await club.wait(days=7, hours=2)
    club.env.backend.faults.clear()
    await club.restart()
    assert (club.pings(), "took ambulance" in club.posts()[-1].text) == ([], True)
    await club.wait(hours=20)
    assert club.pings() == ["blue"]


async def test_away_tells_the_table_keeps_the_turns_ping_and_can_end_early(club, waiting_on_red):
    red, blue = waiting_on_red
    assert "4 March? Type it" in (await club.slash(blue, "away", until="03/04")).text
    assert "Friday 9 January 2026, 00:00 (UTC)" in (await club.slash(blue, "away", until="9 jan")).text
    assert club.posts()[-1].text == "**blue** is away until <t:1767916800:F>"
    await club.type_a_move(red)
    assert (club.pings(), "away until" in club.posts()[-1].text) == (["blue"], True)
    await club.wait(days=3)
    assert club.pings() == []
    await club.slash(blue, "away", until="now")
    await club.wait(hours=1)
    assert club.pings() == ["blue"]


async def test_a_nudge_is_for_fellow_players_and_once_in_eight_hours(club, waiting_on_red):
    red, blue = waiting_on_red
    assert "no seat" in (await club.slash(club.people[4], "nudge")).text
    assert "any other player" in (await club.slash(red, "nudge")).text
    await club.slash(blue, "nudge")
    await club.wait(hours=7)
    assert "again in 1 hour" in (await club.slash(blue, "nudge")).text
    await club.wait(hours=1)
    await club.slash(blue, "nudge", player=red)
    assert club.pings() == ["red", "red"]


async def test_the_final_ping_waits_for_the_morning_too(club):
    await club.begin()
    await club.skip_to("8-activation")
    red, blue, *_ = club.people
    await club.slash(red, "reminders", zone="UTC", quiet="23-6")
    await club.finish_turn(red)
    club.pings()
    await club.finish_turn(blue)
    assert club.pings() == []
    await club.wait(days=40)
    assert (club.pings(), "The game is over." in club.posts()[-1].text) == (["red"], True)


async def test_a_reminder_stuck_in_the_outbox_is_not_joined_by_another(club, waiting_on_red):
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.wait(days=2)
    await club.slash(waiting_on_red[0], "reminders", pace="12h")
    await club.wait(days=2)
    club.env.backend.faults.clear()
    await club.wait(hours=2)
    assert club.pings() == ["red"]
