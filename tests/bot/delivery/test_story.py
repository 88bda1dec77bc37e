"""The thread has one message for each phase, and the phase's turns are added to it by edits."""

import pytest
from discord import ButtonStyle

from bot.delivery.brief import brief
from bot.delivery.editing import MOST_TRIES
from bot.delivery.table_tasks import RETRY_SECONDS
from bot.ui import errors
from engine import Event

EDITS = "/channels/*/messages/*"


async def begin_activation(club, seats=2):
    """Everyone activates at once, so a finished turn has nobody to ping. Return the phase's message."""
    await club.begin(seats)
    await club.skip_to("1-activation")
    club.pings()
    return club.posts()[-1]


def turns_told(post, name):
    return sum(line.startswith(f"**{name}**") for line in post.text.splitlines())


async def test_a_turn_is_added_to_the_phases_message_which_keeps_its_picture_and_button(club):
    red, blue, *_ = club.people
    message = await begin_activation(club)
    count, pictures, told = len(club.posts()), message.pictures, turns_told(message, "red")
    assert len(pictures) == 1
    assert message.text.endswith(f"Waiting for **red** and <@{blue.id}>")
    await club.finish_turn(red)
    assert (len(club.posts()), club.pings(), message.pictures) == (count, [], pictures)
    assert turns_told(message, "red") == told + 1
    assert message.text.endswith(f"Waiting for <@{blue.id}>\n-# Pictured before these turns:")
    assert "Place Nurse (3 left)" in (await club.press(blue, message, "Take turn")).selects


async def test_inside_a_phase_a_new_message_only_pings_and_an_old_button_still_works(club):
    red, blue, *_ = club.people
    await club.begin(classic=True)
    await club.skip_to("1-intake")
    message, count = club.posts()[-1], len(club.posts())
    club.pings()
    await club.slash(red, "play", move="ambulance 2")
    (call,) = club.posts()[count:]
    assert (club.pings(), call.pictures) == (["blue"], [])
    assert "ambulance 2" in message.text.lower()
    assert turns_told(call, "red") == 0
    assert (await club.press(blue, message, "Take turn")).buttons == (await club.press(blue, call, "Take turn")).buttons


@pytest.mark.parametrize(("is_refused", "calls_left"), [(False, 1), (True, 2)])
async def test_a_ping_is_taken_away_once_it_is_answered(club, is_refused, calls_left):
    red, blue, teal, *_ = club.people
    await club.begin(3, classic=True)
    await club.skip_to("1-intake")
    count = len(club.posts())
    club.pings()
    if is_refused:
        club.env.inject_error("DELETE", EDITS, status=503, times=None)
    await club.slash(red, "play", move="ambulance 2")
    await club.slash(blue, "play", move="ambulance 3")
    calls = club.posts()[count:]
    assert (len(calls), club.pings()) == (calls_left, ["blue", "teal"])
    assert calls[-1].text.endswith(f"Waiting for <@{teal.id}>")


async def test_an_edit_waits_out_an_outage_and_a_restart_and_is_told_once(club):
    red, blue, *_ = club.people
    message = await begin_activation(club, seats=3)
    count, before = len(club.posts()), message.text
    told = turns_told(message, "red"), turns_told(message, "blue")
    club.env.inject_error("PATCH", EDITS, status=503, times=None)
    await club.finish_turn(red)
    await club.restart()
    assert message.text == before
    club.env.backend.faults.clear()
    await club.env.advance_time(RETRY_SECONDS[0])
    await club.finish_turn(blue)
    assert (turns_told(message, "red"), turns_told(message, "blue")) == (told[0] + 1, told[1] + 1)
    assert len(club.posts()) == count


@pytest.mark.parametrize(("status", "code"), [(503, 0), (400, errors.TOO_MANY_EDITS)])
async def test_a_message_that_takes_no_edit_is_followed_by_a_new_one(club, status, code):
    message = await begin_activation(club)
    count, before = len(club.posts()), message.text
    club.env.inject_error("PATCH", EDITS, status=status, code=code, times=None)
    await club.finish_turn(club.people[0])
    for seconds in RETRY_SECONDS[:MOST_TRIES]:
        await club.env.advance_time(seconds)
    (sequel,) = club.posts()[count:]
    assert (message.text, turns_told(sequel, "red"), club.pings()) == (before, 1, [])


async def test_a_deleted_message_is_sent_anew_with_its_picture_and_pings_nobody(club):
    red, blue, *_ = club.people
    message = await begin_activation(club, seats=3)
    count, pictures = len(club.posts()), message.pictures
    told = turns_told(message, "red"), turns_told(message, "blue")
    del club.env.backend.messages[club.thread.id][message.handle.id]
    await club.finish_turn(red)
    await club.finish_turn(blue)
    anew = club.posts()[-1]
    assert (len(club.posts()), anew.pictures, club.pings()) == (count, pictures, [])
    assert (turns_told(anew, "red"), turns_told(anew, "blue")) == (told[0] + 1, told[1] + 1)
    assert "Take turn" in anew.buttons


async def test_an_edit_reopens_an_archived_thread(club):
    message = await begin_activation(club)
    told = turns_told(message, "red")
    club.env.backend.channels[club.thread.id].thread_metadata.archived = True
    await club.finish_turn(club.people[0])
    assert turns_told(message, "red") == told + 1


async def test_a_turn_that_is_taken_back_leaves_the_story(club):
    red = club.people[0]
    message = await begin_activation(club)
    count, told = len(club.posts()), turns_told(message, "red")
    await club.finish_turn(red)
    await club.slash(red, "undo")
    assert (len(club.posts()), turns_told(message, "red")) == (count, told + 1)
    assert "**red** took back the end of that turn, and is playing on\n" in message.text


async def test_a_round_ends_with_who_leads_and_the_game_with_its_result_card(club):
    await club.begin()
    await club.skip_to("2-intake")
    (text,) = [post.text for post in club.posts() if "### Round 1 ends" in post.text]
    summary = text.split("### Round 1 ends\n")[1].split("### Round 2")[0].splitlines()
    assert len(summary) == 3
    assert " leads with " in summary[0] or " share the lead " in summary[0]
    await club.begin(1)
    await club.skip_to("8-over")
    last = club.posts()[-1]
    (card,) = last.pictures
    assert "Try again" in last.buttons
    assert card == (await club.slash(club.people[0], "board")).pictures[0]


def test_a_turn_keeps_as_many_of_its_details_as_fit():
    deeds = ["Nurse in Pharmacy", "Nurse in " + "a very long ward " * 10, "finished the shift"]
    lines = brief([Event(deed, 0) for deed in deeds], ["red"])
    assert lines == ["**red**: Nurse in Pharmacy · finished the shift (more in `/log`)"]


def test_a_long_turn_keeps_its_beginning_and_its_end_and_points_to_the_rest():
    deeds = ["hired a nurse", "built " + "a very long ward " * 10, "ended the turn"]
    lines = brief([*(Event(deed, 0) for deed in deeds), Event("passed", 1)], ["red", "blue"])
    assert lines == ["**red** hired a nurse · ended the turn (more in `/log`)", "**blue** passed"]


def test_a_turn_is_told_by_its_gists_and_a_repeated_deed_is_counted():
    cures = [Event(f"cured patient {number}", 0, gist="cured a patient") for number in (1, 2)]
    events = [Event("Rolled: 3", gist=""), Event("Doctor: A1 → A2", 0, gist=""), *cures, Event("passed", 0)]
    assert brief(events, ["red"]) == ["**red** cured a patient ×2 · passed"]


async def test_a_picture_says_that_it_is_older_than_the_turns_above_it(club):
    message = await begin_activation(club)
    await club.slash(club.people[0], "play", move="done")
    assert message.text.splitlines()[-1] == "-# Pictured before these turns:"


async def test_take_turn_is_grey_once_its_phase_is_over(club):
    message = await begin_activation(club)
    assert message.buttons["Take turn"]["style"] == ButtonStyle.primary.value
    await club.finish_turn(club.people[0])
    await club.finish_turn(club.people[1])
    assert message.buttons["Take turn"]["style"] == ButtonStyle.secondary.value
    assert (await club.press(club.people[0], message, "Take turn")).private
