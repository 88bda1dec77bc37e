"""The inbox and Next table: a person with many tables plays them all from one place."""

import json
import re
from types import SimpleNamespace

import pytest

from tests.bot.club import Seen


@pytest.fixture
async def servers(club, monkeypatch):
    """Red is in two servers, and plays with blue in one and with a stranger in the other."""
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: 1)
    red, blue = club.people[:2]
    guild = club.env.create_guild()
    players = [guild.add_member(red.user), guild.add_member(club.env.create_user("stranger"))]
    far = SimpleNamespace(guild=guild, channel=guild.create_text_channel("games"), players=players)
    await club.env.settle()
    return SimpleNamespace(guild=club.guild, channel=club.channel, players=[red, blue]), far


async def open_table(club, server, red_is_waited_on=True):
    """Open a table where the last to give their patients values is red, or else the other player."""
    club.channel = server.channel
    await club.begin(people=server.players, options="no administrators")
    table = await club.table()
    done = server.players[1] if red_is_waited_on else server.players[0]
    await club.finish_turn(done)
    await club.wait(hours=1)
    return table.id


def table_of(panel):
    return int(re.search(r"^-# Dice Hospital #(\d+)", panel.text, re.MULTILINE)[1])


def inbox_label(post):
    return next((label for label, button in post.buttons.items() if ":inbox:" in button["custom_id"]), None)


async def play_to_the_end(club, person, panel):
    """Press on until the panel has nothing more to ask."""
    for _ in range(30):
        if {"Next table", "My games"} & set(panel.buttons) and "Refresh" in panel.buttons:
            return panel
        panel = await club.use_a_control(person, panel)
    raise AssertionError(panel.text)


def everything_in(club, server):
    """Return every message of a server's channel and threads, the private ones too."""
    places = [server.channel, *server.channel.threads]
    messages = [Seen(club.env, stored) for place in places for stored in club.env.backend.messages[place.id].values()]
    return json.dumps([(message.content, message.parts) for message in messages], ensure_ascii=False)


async def test_six_tables_in_two_servers_are_cleared_from_one_reminder(club, servers):
    red = club.people[0].user
    await club.slash(red, "reminders", dms=True)
    tables = [await open_table(club, servers[number % 2]) for number in range(6)]
    await club.wait(hours=24)
    reminder = club.posts(red.dm_channel)[-1]

    inbox = await club.press(red, reminder, inbox_label(reminder))
    assert (inbox.private, "6 tables wait on you" in inbox.text) == (True, True)
    panel = await club.press(red, inbox, "Play #1")
    played = [table_of(panel)]
    while "Next table" in (await play_to_the_end(club, red, panel)).buttons:
        panel = await club.press(red, panel, "Next table")
        played.append(table_of(panel))

    assert (played, panel.handle.id) == (tables, inbox.handle.id)
    assert "No table waits on you" in (await club.press(red, panel, "My games")).text
    for table_id in tables:
        assert (await club.bot.host.look(table_id)).waiting == [1]


async def test_no_servers_messages_show_anothers_tables_or_players(club, servers):
    near, far = servers
    for server in (far, near, far, near):
        await open_table(club, server)
    await club.wait(hours=30)
    for server, own_table in ((near, 2), (far, 1)):
        red = server.players[0]
        [reminder] = [post for thread in server.channel.threads for post in club.posts(thread) if inbox_label(post)]
        inbox = await club.press(red, reminder, inbox_label(reminder))
        assert "in another server" in inbox.text
        panel = await play_to_the_end(club, red, await club.press(red, inbox, f"Play #{own_table}"))
        assert table_of(await club.press(red, panel, "Next table")) == own_table + 2
    for server in servers:
        assert "Waiting for seat 2" in (await club.slash(server.players[0], "games", server.channel)).text

    for server, own, others in ((near, ["blue", "Hospital #2"], far), (far, ["stranger", "Hospital #1"], near)):
        shown = everything_in(club, server)
        titles = [(await club.table(thread)).title for thread in others.channel.threads]
        assert [name for name in own if name not in shown] == []
        assert [name for name in (others.players[1].name, *titles) if name in shown] == []


async def test_another_servers_tables_open_privately_once_i_ask_for_one(club, servers):
    near, far = servers
    red = near.players[0]
    for server in (far, far, near):
        await open_table(club, server)
    panel = await play_to_the_end(club, red, await club.slash(red, "play"))
    inbox = await club.press(red, panel, "Next table")
    assert "2 tables wait on you" in inbox.text
    panel = await play_to_the_end(club, red, await club.press(red, inbox, "Play #1"))
    assert (table_of(await club.press(red, panel, "Next table")), panel.private) == (2, True)


async def test_tables_that_wait_on_me_come_first_with_the_decision_and_the_wait(club, servers):
    near = servers[0]
    await open_table(club, near, red_is_waited_on=False)
    await open_table(club, near)
    await club.wait(hours=2)
    inbox = await club.slash(near.players[0], "games")
    first, second = (f"https://discord.com/channels/{near.guild.id}/{thread.id}" for thread in near.channel.threads)
    assert inbox.text.splitlines() == [
        "### 1 table waits on you",
        "**Give your starting patients their values**",
        f"-# [Dice Hospital #2]({second}) · waiting 3 hours",
        f"[Dice Hospital #1]({first})",
        "-# Waiting for blue, for 4 hours",
    ]
    assert list(inbox.buttons) == ["Play #2", "Open #1"]


async def test_picks_to_rank_follow_turns_and_next_table_leads_to_them_and_on_from_them(club, servers):
    near = servers[0]
    red, blue = near.players
    await club.begin(people=[blue, red], until="1-intake")
    await club.wait(hours=5)
    await open_table(club, near)
    inbox = await club.slash(red, "games")
    assert (list(inbox.buttons), "Rank picks" in inbox.text) == (["Play #2", "Play #1"], True)
    panel = await play_to_the_end(club, red, await club.press(red, inbox, "Play #2"))
    await club.press(red, panel, "Next table")
    assert (table_of(panel), "Ask on my turn" in panel.buttons, "My games" in panel.buttons) == (1, True, False)
    await play_to_the_end(club, red, panel)
    assert "No table waits on you" in (await club.press(red, panel, "My games")).text


async def test_a_solo_game_comes_after_tables_where_others_wait(club):
    await club.begin(1)
    await club.wait(hours=5)
    await club.begin()
    assert list((await club.slash(club.people[0], "games")).buttons) == ["Play #2", "Play #1"]


async def test_the_inbox_pages_in_a_dm_and_a_page_that_has_gone_shows_the_last(club):
    red = club.people[0]
    for _ in range(9):
        await club.begin(1)
        await club.wait(hours=1)
    inbox = await club.slash(red.user, "games")
    assert list(inbox.buttons) == [*(f"Play #{number}" for number in range(1, 9)), "Previous", "Next"]
    earlier = await club.slash(red.user, "games")
    assert list((await club.press(red.user, inbox, "Next")).buttons) == ["Play #9", "Previous", "Next"]
    await club.press(red, await club.slash(red, "game end"), "End the game")
    assert list((await club.press(red.user, earlier, "Next")).buttons) == [f"Play #{number}" for number in range(1, 9)]


async def test_next_table_is_offered_only_after_my_turn_and_never_leads_to_a_paused_table(club, servers):
    near = servers[0]
    red = near.players[0]
    for _ in range(2):
        await open_table(club, near)
    panel = await club.slash(red, "play")
    assert "Next table" not in panel.buttons
    assert "Next table" in (await play_to_the_end(club, red, panel)).buttons
    assert "Next table" not in (await club.slash(club.people[4], "play")).buttons
    await club.slash(red, "game pause", near.channel.threads[0])
    assert "Next table" not in (await club.press(red, panel, "Refresh")).buttons


async def test_every_step_of_a_panel_names_its_table_however_long_it_is(club, monkeypatch):
    await club.begin(1, game="clinic", until="1-choose-1")
    red = club.people[0]
    assert "-# Clinic #1 · Round 1/6" in (await club.slash(red, "play", move="choose build")).text
    monkeypatch.setattr("bot.ui.panels.panel.MOST_WORDS", 10)
    panel = await club.slash(red, "play")
    assert "-# Clinic #1" in panel.text.splitlines()
    title, select = next(iter(panel.selects.items()))
    opener = next(option["value"] for option in select["options"] if ":>" in option["value"])
    assert "-# Clinic #1" in (await club.pick(red, panel, title, opener)).text.splitlines()
    assert "-# Clinic #1" in (await club.press(red, panel, "?")).text.splitlines()


async def test_the_round_is_not_repeated_within_a_turn(club):
    await club.begin(1, game="clinic", until="1-choose-1")
    red = club.people[0]
    panel = await club.slash(red, "play")
    assert "-# Clinic #1 · Round 1/6 · Action 1/3" in panel.text.splitlines()
    assert "-# Clinic #1" in (await club.press(red, panel, "Build")).text.splitlines()


async def test_an_empty_inbox_leads_to_a_first_game(club):
    red = club.people[0]
    assert list((await club.slash(red.user, "games")).buttons) == ["Play solo"]
    games = await club.press(red, await club.slash(red, "games"), "Play with friends")
    assert "Dice Hospital" in games.buttons
