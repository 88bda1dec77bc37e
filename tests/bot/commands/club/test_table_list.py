import discord
import pytest
from simcord.backend.models import Overwrite

HIDDEN = discord.PermissionOverwrite(view_channel=False)


@pytest.fixture
def manager(club):
    role = club.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    return club.member("boss", roles=[role])


async def open_lobby(club, host, where=None, **options):
    return await club.slash(host, "game new", where or club.channel, game="dice-hospital", **options)


async def keep_list(club, manager, where):
    await club.press(manager, await club.slash(manager, "tables", where), "Keep this list here")
    return club.posts(where)[-1]


async def a_minute(club):
    await club.env.advance_time(60)


def edits_of(club, kept):
    return sum(call.method == "PATCH" and str(kept.handle.id) in call.path for call in club.env.http_requests)


async def test_the_list_puts_what_can_be_joined_first_and_works_from_another_channel(club):
    red, blue, teal, gold, grey = club.people
    await club.begin()
    await club.begin()
    await club.press(blue, await club.slash(blue, "game leave"), "Leave the game")
    lobby = await open_lobby(club, teal, seats=2)
    chat = club.guild.create_text_channel("chat")

    listed = await club.slash(gold, "tables", chat)
    assert listed.private
    assert list(listed.buttons)[:4] == ["Join #3", "Join #2", "Watch #2", "Watch #1"]
    watching = await club.press(gold, listed, "Watch #1")
    assert watching.private
    assert watching.pictures
    assert "Board" in (await club.press(gold, watching, "As text")).text

    assert "Start the game" in (await club.press(gold, listed, "Join #3")).buttons
    assert "Seat 2: **gold**" in lobby.text
    assert "the host's word" in (await club.press(gold, listed, "Join #2")).text
    await club.press(red, club.posts()[-1], "Vote for it")
    assert (await club.table()).names == ["red", "gold"]
    assert "Join #3" not in (await club.slash(grey, "tables", chat)).buttons


async def test_the_fullest_page_fits_a_message_and_the_rest_follow(club, manager):
    blue = club.people[1]
    await keep_list(club, manager, club.guild.create_text_channel("list"))
    for _ in range(8):
        await club.begin()
        await club.press(blue, await club.slash(blue, "game leave"), "Leave the game")
    listed = await club.slash(manager, "tables")
    assert "open seat (8)" in listed.text
    assert "Join #1" not in listed.buttons
    assert "Join #1" in (await club.press(manager, listed, "Next")).buttons


async def test_nobody_sees_or_reaches_a_table_in_a_channel_that_is_hidden_from_them(club):
    red, blue, teal, *_ = club.people
    den = club.guild.create_text_channel("den", overwrites={blue: HIDDEN})
    await open_lobby(club, red, den)
    assert "#1" not in (await club.slash(blue, "tables")).text
    listed = await club.slash(teal, "tables")
    club.env.backend.set_overwrite(den.id, Overwrite(teal.id, 1, 0, discord.Permissions(view_channel=True).value))
    await club.env.settle()
    assert "not among those that you can see" in (await club.press(teal, listed, "Join #1")).text


async def test_another_servers_tables_are_not_listed(club):
    await open_lobby(club, club.people[0])
    elsewhere = club.env.create_guild()
    channel = elsewhere.create_text_channel("games")
    visitor = elsewhere.add_member(club.people[0].user)
    assert "#1" not in (await club.slash(visitor, "tables", channel)).text


async def test_a_private_thread_shows_only_to_its_players_and_inside_it(club):
    red, blue, *_ = club.people
    public = club.make_thread()
    await open_lobby(club, red, public)
    secret = await club.make_private_thread(red)
    await open_lobby(club, red, secret)
    outside = await club.slash(blue, "tables")
    assert "#1" in outside.text
    assert "#2" not in outside.text
    assert "#2" in (await club.slash(red, "tables")).text
    with club.env._bot_scope():
        club.env.backend.add_thread_member(secret.id, blue.id)
    assert "#2" in (await club.slash(blue, "tables", secret)).text


async def test_the_kept_list_gathers_changes_into_one_edit_and_no_move_edits_it(club, manager):
    red, blue, teal, *_ = club.people
    board = club.guild.create_text_channel("board")
    assert "Keep this list here" not in (await club.slash(red, "tables", board)).buttons
    kept = await keep_list(club, manager, board)
    assert "No table is open" in kept.text
    await a_minute(club)
    before = edits_of(club, kept)

    await club.begin()
    await open_lobby(club, teal)
    await club.restart()
    await a_minute(club)
    assert edits_of(club, kept) == before + 1
    assert {"Watch #1", "Join #2"} <= set(kept.buttons)

    await club.type_a_move(red)
    await a_minute(club)
    assert edits_of(club, kept) == before + 1
    assert (await club.press(blue, kept, "Join #2")).private
    await a_minute(club)
    assert "teal and blue · 2 seats free" in kept.text
    assert len(club.posts(board)) == 1


async def test_the_kept_list_shows_only_what_all_its_readers_may_see(club, manager):
    red, blue, teal, *_ = club.people
    await open_lobby(club, red)
    await open_lobby(club, red, club.guild.create_text_channel("den", overwrites={blue: HIDDEN}))
    await open_lobby(club, red, invite=teal, private=True)
    kept = await keep_list(club, manager, club.guild.create_text_channel("board"))
    assert [f"#{number}" in kept.text for number in (1, 2, 3)] == [True, False, False]

    inner = club.guild.create_text_channel("inner", overwrites={blue: HIDDEN, teal: HIDDEN})
    kept = await keep_list(club, manager, inner)
    assert [f"#{number}" in kept.text for number in (1, 2, 3)] == [True, True, False]

    hidden = Overwrite(red.id, 1, 0, discord.Permissions(view_channel=True).value)
    club.env.backend.set_overwrite(club.channel.id, hidden)
    await club.env.settle()
    await a_minute(club)
    assert "#1" not in kept.text


async def test_moving_stopping_or_deleting_the_kept_list_leaves_no_stale_message(club, manager):
    first, second = (club.guild.create_text_channel(name) for name in ("first", "second"))
    await keep_list(club, manager, first)
    await keep_list(club, manager, second)
    assert not club.posts(first)
    await club.press(manager, await club.slash(manager, "tables"), "Stop keeping it")
    assert not club.posts(second)

    kept = await keep_list(club, manager, first)
    del club.env.backend.messages[first.id][kept.handle.id]
    await open_lobby(club, club.people[0])
    await a_minute(club)
    assert not club.posts(first)
    assert "Stop keeping it" not in (await club.slash(manager, "tables")).buttons


async def test_a_lost_answer_does_not_post_the_list_twice(club, manager):
    board = club.guild.create_text_channel("board")
    club.rules.lose_next_answer = True
    kept = await keep_list(club, manager, board)
    await open_lobby(club, club.people[0])
    await a_minute(club)
    await a_minute(club)
    assert len(club.posts(board)) == 1
    assert "Join #1" in kept.buttons


async def test_the_list_says_which_tables_are_rated(club, manager):
    red, blue, *_ = club.people
    kept = await keep_list(club, manager, club.guild.create_text_channel("board"))
    lobby = await open_lobby(club, red, seats=2)
    assert "· not rated" in (await club.slash(blue, "tables")).text
    await club.press(red, await club.settings(red, lobby), "Make it rated")
    await a_minute(club)
    assert "· rated" in kept.text
    await club.press(blue, lobby, "Join")
    await club.press(red, lobby, "Start")
    assert "red and blue · rated" in (await club.slash(blue, "tables")).text


async def test_the_kept_list_rests_ten_minutes_after_a_refused_edit_and_then_catches_up(club, manager):
    red, blue, *_ = club.people
    board = club.guild.create_text_channel("board")
    kept = await keep_list(club, manager, board)
    await a_minute(club)
    before = edits_of(club, kept)
    club.env.inject_error("PATCH", f"/channels/{board.id}/messages/*", status=400, code=30046, times=1)
    await open_lobby(club, red)
    await a_minute(club)
    await open_lobby(club, blue)
    await club.env.advance_time(8 * 60)
    assert edits_of(club, kept) == before + 1
    assert "No table is open" in kept.text
    await club.env.advance_time(2 * 60)
    assert edits_of(club, kept) == before + 2
    assert {"Join #1", "Join #2"} <= set(kept.buttons)
