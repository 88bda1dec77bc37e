"""Organisers find the stalled tables and free them, and each act is said in the thread."""

import discord
import pytest

from tests.bot.commands.club.organisers import manager, organiser
from tests.bot.invariant import check_someone_is_told


@pytest.fixture
async def ann(club):
    return await organiser(club)


async def stall(club, seats=2, **more):
    """Red has moved, and blue has kept the table waiting for three days."""
    await club.begin(seats, **more)
    await club.finish_turn(club.people[0])
    for person in club.people[2:seats]:
        await club.finish_turn(person)
    assert (await club.table()).waiting == [1]
    await club.wait(days=3)
    club.pings()


def said(club, words):
    return sum(words in post.text for post in club.posts())


def entries(card, title):
    return [option["label"] for option in card.selects[title]["options"]]


async def test_the_list_says_how_long_each_table_has_waited_and_on_whom(club, ann):
    assert "No game is under way" in (await club.slash(ann, "organise tables")).text
    await stall(club)
    await club.slash(club.people[1], "away", until="5 days")
    await club.begin(1, people=[club.people[3]])
    await club.wait(hours=47)
    card = await club.slash(ann, "organise tables", club.channel)
    stalled, moving = card.text.split("Moving along")
    assert "1 table is stalled" in stalled
    assert "Waiting on **blue** (away until" in stalled
    assert "for 4 days 23 hours" in stalled
    assert "Waiting on **gold** for 1 day 23 hours" in moving
    await club.wait(hours=1)
    assert "2 tables are stalled" in (await club.slash(ann, "organise tables", club.channel)).text
    assert "Seat 1: red · host" in (await club.pick(ann, card, "Choose a table", "Dice Hospital #1")).text


async def test_a_nudge_is_signed_and_keeps_a_players_limits(club, ann):
    await stall(club)
    card = await club.slash(ann, "organise tables")
    assert "You nudged **blue**" in (await club.press(ann, card, "Nudge")).text
    assert "nudged already" in (await club.press(ann, card, "Nudge")).text
    assert club.pings() == ["blue"]
    assert said(club, "**ann**, an organiser, gave blue a nudge.") == 1


async def test_a_name_with_a_full_stop_gets_no_second_one(club, ann):
    club.people[1] = club.member("bo", nick="Bo Jr.")
    await stall(club)
    card = await club.slash(ann, "organise tables")
    assert "You nudged **Bo Jr.**\n" in (await club.press(ann, card, "Nudge")).text
    assert said(club, "gave Bo Jr. a nudge.") == 1


async def test_pausing_resuming_and_passing_on_the_hosts_role_are_signed(club, ann):
    await stall(club)
    card = await club.slash(ann, "organise tables")
    await club.press(ann, card, "Pause")
    await club.wait(days=2)
    assert club.pings() == []
    await check_someone_is_told(club)
    await club.press(ann, card, "Resume")
    assert "Waiting on **blue** for 3 days" in card.text
    assert club.pings() == ["blue"]
    await club.pick(ann, card, "Pass on the host's role", "blue")
    assert club.pings() == ["blue"]
    assert (await club.table()).row.host_id == club.people[1].id
    for deed in ("paused the game", "resumed the game", "made blue the host"):
        assert said(club, f"**ann**, an organiser, {deed}.") == 1


async def test_a_table_whose_thread_is_deleted_is_moved_with_a_button(club, ann):
    await stall(club)
    club.delete_thread()
    await club.env.settle()
    card = await club.slash(ann, "organise tables", club.channel, table="1")
    assert "was deleted" in card.text
    await club.press(ann, card, "Move it here")
    club.thread = club.channel.threads[-1]
    assert said(club, "**ann**, an organiser, moved the game here, and resumed it.") == 1
    assert not (await club.table()).row.pause
    await check_someone_is_told(club)


async def test_a_table_whose_channel_is_deleted_can_still_be_reached(club, ann):
    hall = club.guild.create_text_channel("hall")
    await club.begin()
    await club.bot.get_channel(club.channel.id).delete()
    await club.env.settle()
    assert "1 table is stalled" in (await club.slash(ann, "organise tables", hall)).text
    assert "is moving" in (await club.slash(ann, "organise move", hall, table="#1")).text


async def hidden_channel(club, *insiders):
    staff = club.guild.create_role("staff")
    for insider in (*insiders, club.env.backend.bot_user):
        club.env.backend.add_member_role(club.guild.id, insider.id, staff.id)
    overwrites = {
        club.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        staff: discord.PermissionOverwrite(view_channel=True),
    }
    channel = club.guild.create_text_channel("staff", overwrites=overwrites)
    await club.env.settle()
    # The bot learns of its new role as it connects.
    await club.restart()
    return channel


async def test_a_game_is_not_moved_to_where_a_player_cannot_follow(club, ann):
    await club.begin()
    staff = await hidden_channel(club, ann, club.people[0])
    assert "blue cannot see that channel" in (await club.slash(ann, "organise move", channel=staff)).text
    assert (await club.table()).row.parent_id == club.channel.id


async def test_a_table_in_a_channel_that_the_organiser_cannot_see_is_out_of_reach(club, ann):
    staff = await hidden_channel(club, club.people[0])
    await club.slash(club.people[0], "game new", staff, game="dice-hospital", seats=1)
    assert "No game is under way" in (await club.slash(ann, "organise tables")).text
    assert "no such table" in (await club.slash(ann, "organise move", table="1")).text
    assert await club.suggest(ann, "organise move", "table", "") == []


async def test_a_stalled_seat_goes_to_a_computer_once_and_its_player_is_told(club, ann):
    await stall(club)
    card = await club.slash(ann, "organise tables")
    assert entries(card, "Give a seat away") == [
        "Seat 2 to a person",
        "Seat 2 to a computer (easy)",
        "Seat 2 to a computer (hard)",
    ]
    await club.pick(ann, card, "Give a seat away", "Seat 2 to a computer (easy)")
    assert "**blue** loses the seat, and is told so." in card.text
    assert "rated" not in card.text
    twin = await club.slash(ann, "organise seat", computer="easy")
    await club.press(ann, card, "Give the seat")
    assert "has that seat already" in (await club.press(ann, twin, "Give the seat")).text
    assert (await club.table()).seats[1].belongs_to_computer
    assert club.pings().count("blue") == 1
    assert said(club, "**ann**, an organiser, gave seat 2 to a computer (easy).") == 1


async def test_what_a_seat_costs_in_a_rated_game_is_said_before_and_after(club, ann):
    await stall(club, hints=False)
    offered = await club.slash(ann, "organise seat", newcomer=club.people[3])
    assert "Its player then takes last place" in offered.text
    card = await club.slash(ann, "organise seat", computer="easy")
    assert "**blue** loses the seat, takes last place on the ladder" in card.text
    assert "no longer be rated" in card.text
    await club.press(ann, card, "Give the seat")
    assert not (await club.table()).row.rated
    assert said(club, "Losing the seat counts as last place") == 2


async def test_an_organiser_cannot_unrate_their_own_game(club, ann):
    club.people[0] = ann
    await stall(club, hints=False)
    card = await club.slash(ann, "organise tables")
    assert entries(card, "Give a seat away") == ["Seat 2 to a person"]
    assert "a vote or another organiser" in card.text
    assert "a vote or another organiser" in (await club.slash(ann, "organise seat", computer="easy")).text
    assert (await club.table()).row.rated


async def test_the_last_players_seat_goes_only_to_a_person_and_the_menu_says_how(club, ann):
    await club.begin(1)
    await club.wait(days=3)
    card = await club.slash(ann, "organise tables")
    assert "Seat 1 has the last player, so it can go to a person but not to a computer." in card.text
    assert entries(card, "Give a seat away") == ["Seat 1 to a person"]
    await club.pick(ann, card, "Give a seat away", "Seat 1 to a person")
    assert "`/organise seat table:1 seat:1 newcomer:`" in card.text
    assert "You offered" in (await club.slash(ann, "organise seat", table="1", seat=1, newcomer=club.people[3])).text


async def test_nobody_who_keeps_up_loses_a_seat_and_nobody_gives_one_to_themselves(club, ann):
    await stall(club)
    assert "red is not holding the game up" in (await club.slash(ann, "organise seat", computer="easy", seat=1)).text
    assert "has no seat 4" in (await club.slash(ann, "organise seat", computer="easy", seat=4)).text
    assert "cannot give one to yourself" in (await club.slash(ann, "organise seat", newcomer=ann)).text
    assert "two seats" in (await club.slash(ann, "organise seat", newcomer=club.people[0])).text
    assert "either a newcomer or a computer" in (await club.slash(ann, "organise seat")).text
    await club.begin(1, people=[club.people[3]])
    await club.wait(days=2)
    assert "last player" in (await club.slash(ann, "organise seat", computer="easy")).text
    assert said(club, "an organiser") == 0


async def test_an_offered_seat_passes_when_the_newcomer_accepts_even_after_a_restart(club, ann):
    gold = club.people[3]
    await stall(club)
    await club.slash(ann, "organise seat", newcomer=gold)
    assert "offered to them already" in (await club.slash(ann, "organise seat", newcomer=gold)).text
    assert club.pings() == ["blue", "gold"]
    assert said(club, "**ann**, an organiser, offered seat 2 to a newcomer. blue keeps it by moving first.") == 1
    ballot = club.posts()[-1]
    await club.restart()
    await club.press(gold, ballot, "Accept the seat")
    assert (await club.table()).seats[1].user_id == gold.id
    await check_someone_is_told(club)


async def test_an_offer_lapses_when_the_player_moves(club, ann):
    _, blue, _, gold, _ = club.people
    await stall(club)
    await club.slash(ann, "organise seat", newcomer=gold)
    ballot = club.posts()[-1]
    await club.type_a_move(blue)
    assert "not free to give away" in (await club.press(gold, ballot, "Accept the seat")).text
    await club.wait(days=3)
    assert "not free to give away" in (await club.press(gold, ballot, "Accept the seat")).text


async def test_someone_who_has_asked_for_an_open_seat_gets_it_from_a_menu(club, ann):
    _, blue, _, gold, _ = club.people
    await club.begin(3)
    await club.press(blue, await club.slash(blue, "game leave"), "Leave the game")
    for asker in (gold, ann):
        await club.slash(asker, "game replace")
    card = await club.slash(ann, "organise tables")
    assert "Seat 2 to ann" not in entries(card, "Give a seat away")
    await club.pick(ann, card, "Give a seat away", "Seat 2 to gold")
    await club.press(ann, card, "Give the seat")
    assert (await club.table()).seats[1].user_id == gold.id
    assert said(club, "**ann**, an organiser, gave seat 2 to a newcomer.") == 1


async def test_an_organisers_name_stays_text_and_leaves_a_waiting_post_with_their_data(club):
    odd = await organiser(club, "*{0}* @everyone")
    await club.begin()
    card = await club.slash(odd, "organise tables")
    await club.press(odd, card, "Pause")
    assert said(club, "**\\*{0}\\* @\u200beveryone**, an organiser, paused") == 1
    club.lock()
    await club.env.settle()
    await club.pick(odd, card, "Pass on the host's role", "blue")
    privacy = await club.slash(odd, "privacy", club.channel)
    question = await club.press(odd, privacy, next(label for label in privacy.buttons if "Delete" in label))
    await club.press(odd, question, next(label for label in question.buttons if "Delete" in label))
    club.lock(False)
    await club.env.settle()
    assert said(club, "An organiser made blue the host.") == 1


async def test_the_role_gives_its_rights_only_while_it_is_named(club, ann):
    boss = await manager(club)
    await club.begin()
    card = await club.slash(ann, "organise tables")
    assert "@everyone cannot" in (await club.slash(boss, "server", organisers=club.guild.default_role)).text.replace(
        "\u200b", ""
    )
    await club.slash(boss, "server", clear="organisers")
    assert "for this server's organisers" in (await club.press(ann, card, "Pause")).text
    assert "Pause" in (await club.slash(boss, "organise tables")).buttons


async def test_the_club_channel_is_always_one_that_may_hold_games(club):
    boss, hall = await manager(club), club.guild.create_text_channel("hall")
    await club.env.settle()
    await club.slash(boss, "server", club_channel=hall)
    card = await club.slash(boss, "server", allow=club.channel)
    assert f"may be in:** <#{club.channel.id}> <#{hall.id}>" in card.text
    assert "Choose another club channel first" in (await club.slash(boss, "server", remove=hall)).text
    await club.bot.get_channel(hall.id).delete()
    await club.env.settle()
    assert "where they are asked for" in (await club.slash(boss, "server")).text
