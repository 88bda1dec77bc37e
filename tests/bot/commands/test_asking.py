"""The club's clock starts at midnight UTC on Thursday 1 January 2026."""

from datetime import UTC, datetime

import discord


def stamp(*parts):
    return f"<t:{int(datetime(*parts, tzinfo=UTC).timestamp())}:F>"


async def shown(club, command, option, typed):
    return [choice["name"] for choice in await club.people[0].autocomplete(club.channel, command, option, typed)]


async def test_an_unclear_return_changes_nothing_until_a_button_is_pressed_even_after_a_restart(club):
    red = club.people[0]
    question = await club.slash(red, "away", until="friday at 3")
    assert (question.private, list(question.buttons)) == (True, ["Fri 2 January, 03:00", "Fri 2 January, 15:00"])
    assert "Away" not in (await club.slash(red, "reminders")).text
    await club.restart()
    answer = await club.press(red, question, "Fri 2 January, 15:00")
    assert f"away until {stamp(2026, 1, 2, 15)}" in answer.text
    assert not answer.buttons
    # 3 April is more than 90 days off.
    assert list((await club.slash(red, "away", until="03/04")).buttons) == ["Wed 4 March"]


async def test_away_says_what_will_really_happen(club):
    red = club.people[0]
    alone = await club.slash(red, "away", until="3 days")
    assert "still pings you once" in alone.text
    assert "table" not in alone.text
    await club.begin(1)
    await club.begin(2)
    assert "telling 1 table." in (await club.slash(red, "away", until="4 days")).text
    await club.slash(red, "reminders", pace="Never.")
    assert "still get no reminders" in (await club.slash(red, "away", until="“Now”")).text


async def test_questions_about_settings_follow_one_another_and_keep_the_other_options(club):
    red = club.people[0]
    card = await club.slash(red, "reminders", zone="MST", quiet="11:30-7:30", pace="12", dms=True)
    for label in ("Phoenix", "23:30 to 07:30 (8 hours)", "12 hours"):
        card = await club.press(red, card, label)
    for words in ("America/Phoenix", "**Quiet hours:** 23:30 to 07:30", "after 12 hours", "**DMs:** on"):
        assert words in card.text
    card = await club.slash(red, "reminders", zone="UTC+2", quiet="Off.")
    assert "UTC+2, where it is 02:00" in card.text
    assert "**Quiet hours:** none" in card.text


async def test_every_pace_asks_for_its_unit(club):
    red, blue, *_ = club.people
    question = await club.slash(red, "game new", game="dice-hospital", seats=1, options="„superbug“.", pace="12")
    assert (question.private, club.channel.threads) == (True, [])
    assert not (await club.press(red, question, "12 hours")).private
    club.thread = club.channel.threads[-1]
    table = await club.table()
    assert (table.row.pace, table.options["superbug"], len(table.seats)) == (12 * 3600, "on", 1)

    assert not (await club.slash(blue, "game pace", after="3")).buttons
    await club.press(red, await club.slash(red, "game pace", after="3"), "3 days")
    assert (await club.table()).row.pace == 3 * 86400

    role = club.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    manager = club.member("manager", roles=[role])
    await club.env.settle()
    card = await club.press(manager, await club.slash(manager, "server", pace="2", allow=club.channel), "2 days")
    assert "after 2 days" in card.text
    assert f"<#{club.channel.id}>" in card.text


async def test_a_goals_date_is_asked_about_and_its_note_is_kept(club):
    red, goal = club.people[0], {"goal": "clinic/one-truck", "met": True}
    question = await club.slash(red, "goals log", **goal, date="3/4", score=80, note="A close one.")
    card = await club.press(red, question, "Thursday 3 April 2025")
    assert "2025-04-03, 80 points · A close one." in card.text
    question = await club.slash(red, "goals edit", entry="„1“.", date="5/6")
    assert "2025-05-06, 80 points" in (await club.press(red, question, "Tuesday 6 May 2025")).text
    assert "2026-01-02" in (await club.slash(red, "goals log", **goal, date="2 Jan")).text
    too_long_for_a_button = await club.slash(red, "goals log", **goal, date="3/4", note="word " * 50)
    assert "again with `2025-04-03` or `2025-03-04`" in too_long_for_a_button.text


async def test_autocomplete_shows_how_the_text_is_read(club):
    await club.slash(club.people[0], "reminders", zone="Germany")
    assert await shown(club, "away", "until", "the 3rd") == ["Saturday 3 January 2026, 00:00 (Europe/Berlin)"]
    assert await shown(club, "away", "until", "tomorrow at 8") == ["Fri 2 January, 08:00", "Fri 2 January, 20:00"]
    assert (await shown(club, "away", "until", "soon"))[0].startswith("I cannot read")
    assert await shown(club, "reminders", "quiet", "9am-5") == ["09:00 to 17:00 (8 hours)"]
    assert await shown(club, "reminders", "pace", "1h 30") == ["after 1 hour 30 minutes"]
    assert await shown(club, "reminders", "zone", "EST") == ["New York (America/New_York)"]
    assert await shown(club, "goals log", "date", "yesterday") == ["Wednesday 31 December 2025"]
    for command, option in (("game new", "pace"), ("game pace", "after")):
        assert await shown(club, command, option, "2,5 days") == ["2 days 12 hours"]
