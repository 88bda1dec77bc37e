"""From /help or the greeting to a game, with nothing typed."""

import re

import discord
import pytest

from bot.delivery.greeting import greet
from bot.ui.game_words import length_line
from games import CATALOG
from tables.learning.setups import first_game, unpack
from tables.refusals import Refused


async def test_the_greeting_is_the_card_of_help_and_goes_where_a_game_could(club):
    guild = club.env.create_guild()
    guild.create_text_channel(
        "rules", overwrites={guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    )
    chat, newcomer = guild.create_text_channel("chat"), guild.add_member(club.env.create_user("new"))
    await club.env.settle()
    await greet(club.bot.get_guild(guild.id))
    (greeting,) = club.posts(chat)
    assert list(greeting.buttons) == [
        "Learn",
        "Play solo",
        "Play with friends",
        "Find a game",
        "Daily challenge",
        "All commands",
    ]
    assert "Board games" in greeting.text
    for title in ("Dice Hospital", "Clinic", "Rush M.D."):
        assert f"\n**{title}**: " in greeting.text
    assert greeting.text == (await club.slash(newcomer, "help", chat)).text
    assert (await club.press(newcomer, greeting, "Learn")).private


async def test_a_solo_game_is_set_up_from_menus_in_a_dm(club):
    red = club.people[0].user
    door = await club.slash(red, "help")
    assert "Nobody can join you in a DM" in (await club.press(red, door, "Play with friends")).text
    card = await club.press(red, await club.press(red, door, "Play solo"), "Clinic")
    assert "Recommended first game" in card.text
    assert all(option["description"] for select in card.selects.values() for option in select["options"])
    card = await club.pick(red, card, "Add expansions and variants", "Poor Taste")
    card = await club.pick(red, card, "Difficulty", "Difficulty: hard")
    panel = await club.press(red, card, "Start")
    assert (panel.private, "?" in panel.buttons) == (True, True)
    table = await club.table(red.dm_channel)
    assert (table.row.status, len(table.seats)) == ("playing", 1)
    assert [table.options[name] for name in ("poor-taste", "statues", "difficulty")] == ["on", "on", "hard"]


async def test_a_table_for_friends_is_opened_at_a_chosen_pace_and_its_lobby_has_learn(club):
    red, blue, *_ = club.people
    card = await club.press(red, await club.slash(red, "help"), "Play with friends")
    card = await club.pick(red, await club.press(red, card, "Dice Hospital"), "Pace", "A reminder after 12 hours")
    await club.press(red, card, "Open a table")
    assert "You have just opened Dice Hospital #1" in (await club.press(red, card, "Open a table")).text
    (lobby,) = club.posts(club.channel)
    assert "A reminder after 12 hours" in lobby.text
    lesson = await club.press(blue, lobby, "Learn")
    assert lesson.private
    assert "Learn Dice Hospital · step 1" in lesson.text
    assert "Join" in lobby.buttons


async def test_a_lobby_gives_the_days_for_its_people_and_its_way_of_play(club, monkeypatch):
    game = CATALOG["clinic"]
    monkeypatch.setattr(game, "quick_days", {3: 8, 4: 11})
    monkeypatch.setattr(game, "classic_days", {3: 15, 4: 20})
    red = club.people[0]
    lobby = await club.slash(red, "game new", game="clinic", seats=4)
    assert "It takes about 11 days if 4 people each look twice a day." in lobby.text
    await club.pick(red, await club.settings(red, lobby), "Computer players", "Add a computer: easy")
    assert "about 8 days if 3 people" in lobby.text
    assert "about 15 days" in length_line(game, 3, quick=False)
    assert length_line(game, 1, quick=True) == ""


def test_a_menu_from_before_an_option_was_added_is_refused():
    packed = first_game(CATALOG["clinic"]).packed()
    assert unpack(packed) == first_game(CATALOG["clinic"])
    with pytest.raises(Refused, match="options have changed"):
        unpack(packed.rpartition(".")[0])


async def test_help_describes_every_command_once_and_names_no_other(club):
    red = club.people[0]
    card = await club.press(red, await club.slash(red, "help"), "All commands")
    tree = {command.qualified_name: command for command in club.bot.tree.walk_commands()}
    assert set(re.findall("`/(.+?)`", card.text)) <= set(tree)
    described = []
    for subject in card.selects["What do they do?"]["options"]:
        await club.pick(red, card, next(iter(card.selects)), subject["label"])
        described += re.findall("^`/(.+?)` ", card.text, re.MULTILINE)
    assert sorted(described) == sorted(name for name in tree if not isinstance(tree[name], discord.app_commands.Group))


async def test_find_a_game_leads_to_each_part_of_the_club(club):
    red = club.people[0]
    card = await club.press(red, await club.slash(red, "help"), "Find a game")
    assert list(card.buttons) == ["Tables", "Queue", "Season", "Ladder"]
    for label in card.buttons:
        answer = await club.press(red, card, label)
        assert answer.private
        assert label.lower().removesuffix("s") in answer.text.lower()
    assert "only in a server" in (await club.press(red.user, await club.slash(red.user, "help"), "Find a game")).text
