"""Computer players and hints through the real bot, with a real worker process."""

from tables.computers import computer_turns


async def against(club, level="easy", game="dice-hospital", **more):
    await club.slash(club.people[0], "game new", club.channel, game=game, computers=level, **more)
    club.thread = club.channel.threads[-1]


async def test_a_whole_game_against_a_computer_by_hints_is_marked_in_the_stats(club):
    red = club.people[0]
    await against(club)
    while (await club.table()).waiting:
        hint = await club.slash(red, "hint")
        assert (hint.private, len(hint.text.splitlines())) == (True, 4)
        assert "⛔" not in (await club.press(red, hint, "Play it")).text
    assert "Computer 2 (easy)" in club.posts()[-1].text
    assert "(computer player ×1, with hints ×1)" in (await club.slash(red, "stats")).text


async def test_a_turn_owed_at_a_restart_is_played_after_it(club, monkeypatch):
    await against(club, game="rush-md")
    monkeypatch.setattr(club.bot.host, "on_computer", lambda table_id: None)
    await club.slash(club.people[0], "play", move="pass")
    assert await computer_turns.tables_thinking(club.bot.host) == [1]
    await club.restart()
    assert (await club.table()).state.minute == 2


async def test_the_host_adds_and_removes_computers_in_the_lobby(club):
    red, blue, *_ = club.people
    lobby, menu = await club.slash(red, "game new", game="clinic"), "Computer players"
    assert "Only the host" in (await club.settings(blue, lobby)).text
    await club.pick(red, await club.settings(red, lobby), menu, "Add a computer: easy")
    await club.pick(red, await club.settings(red, lobby), menu, "Add a computer: hard")
    await club.pick(red, await club.settings(red, lobby), menu, "Remove Computer 2 (easy)")
    await club.pick(red, await club.settings(red, lobby), "First player", "First player: Computer 2 (hard)")
    await club.press(red, lobby, "Start")
    club.thread = club.channel.threads[-1]
    table = await club.table()
    assert (table.names, table.state.order, table.waiting) == (["red", "Computer 2 (hard)"], (1, 0), [0])


async def test_a_lent_seat_is_played_and_never_pinged_until_it_is_taken_back(club):
    red, blue, *_ = club.people
    await club.begin(2, game="rush-md")
    await club.slash(blue, "game lend")
    club.pings()
    await club.slash(red, "play", move="pass")
    await club.wait(days=2)
    assert ((await club.table()).state.minute, set(club.pings())) == (2, {"red"})
    assert "placements left" in (await club.press(blue, await club.slash(blue, "play"), "Take my seat back")).text
    await club.slash(red, "play", move="pass")
    assert (await club.table()).waiting == [1]


async def test_an_open_seat_goes_to_a_computer_on_the_hosts_word_and_back_to_a_person(club):
    red, blue, teal, gold, _ = club.people
    await club.begin(3, game="rush-md")
    await club.press(teal, await club.slash(teal, "game leave"), "Leave the game")
    assert "no seat" in (await club.slash(gold, "game replace", computer="easy")).text
    assert "still takes" in (await club.slash(blue, "game replace", computer="easy")).text
    await club.press(red, club.posts()[-1], "Vote for it")
    assert (await club.table()).names[2] == "Computer 3 (easy)"
    await club.slash(gold, "game replace")
    await club.press(red, club.posts()[-1], "Vote for it")
    seat = (await club.table()).seats[2]
    assert (seat.name, seat.computer) == ("gold", "")


async def test_hints_can_be_switched_off_and_never_solve_a_puzzle(club):
    red, blue, *_ = club.people
    await club.begin(2, game="rush-md", hints=False)
    assert "switched off" in (await club.slash(blue, "hint")).text
    assert "host switches" in (await club.slash(blue, "game hints", allowed=True)).text
    await club.slash(red, "game hints", allowed=True)
    await club.slash(red, "play", move="admit H")
    await club.slash(red, "play", move="hospitalize 1 A")
    await club.press(red, await club.slash(red, "hint"), "Play it")
    assert "never solves a puzzle" in (await club.slash(red, "hint")).text


async def test_a_goal_played_with_hints_and_finished_by_a_computer_says_so(club, long_thinking):
    red = club.people[0]
    await club.begin(1, "goal=one-truck difficulty=easy", game="clinic")
    await club.slash(red, "hint")
    await club.press(red, await club.slash(red, "game lend", level="easy"), "Let it finish")
    assert "(computer player, with hints)" in (await club.slash(red, "goals show")).pictures[0]


async def test_the_panel_moves_on_by_itself_once_the_computers_have_played(club):
    await against(club, game="rush-md")
    panel = await club.pick(club.people[0], await club.take_turn(club.people[0]), "Pass", "Pass this minute")
    assert ("placements left" in panel.text, "Minute 2/4" in panel.text) == (True, True)
