"""The limits on one person: commands a minute, and live tables."""


async def test_commands_and_clicks_past_the_limit_are_refused_in_private_and_do_nothing(club, monkeypatch):
    red, blue, *_ = club.people
    await club.begin(2, game="rush-md")
    await club.env.advance_time(60)
    monkeypatch.setattr("tables.people.rate_limit.PER_MINUTE", 3)
    for _ in range(2):
        await club.slash(red, "play")
    panel, before = await club.slash(red, "play"), (await club.table()).row
    for answer in (
        await club.slash(red, "play", move="pass"),
        await club.use_a_control(red, panel),
        await club.slash(red, "game new", club.channel, game="clinic"),
    ):
        assert (answer.private, "the limit is 3" in answer.text) == (True, True)
    assert ((await club.table()).row, "limit" in (await club.slash(blue, "play")).text) == (before, False)
    await club.env.advance_time(60)
    await club.slash(red, "play", move="pass")
    assert (await club.table()).waiting == [1]


async def test_costly_commands_count_for_more(club, monkeypatch):
    await club.begin(1)
    monkeypatch.setattr("tables.people.rate_limit.PER_MINUTE", 4)
    for name, cost in {"hint": 20, "game replay": 5, "game export": 20, "goals export": 20, "game import": 60}.items():
        options = {"file": ("game.json", b"{}")} if name == "game import" else {}
        assert f"counts for {cost}." in (await club.slash(club.people[0], name, **options)).text


async def test_every_way_to_a_seat_stops_at_the_most_tables(club, monkeypatch):
    red, blue, teal, gold, grey = club.people
    monkeypatch.setattr("tables.seats.quota.MOST_TABLES", 1)
    await club.begin(2)
    ended = club.thread
    await club.press(red, await club.slash(red, "game end"), "End the game")
    await club.begin(2, people=[teal, gold])
    await club.press(gold, await club.slash(gold, "game leave"), "Leave the game")
    await club.slash(blue, "game replace")
    await club.slash(blue, "game new", club.channel, game="clinic")
    lobby = await club.slash(grey, "game new", club.channel, game="clinic")
    for answer in (
        await club.slash(blue, "game new", club.channel, game="clinic"),
        await club.press(blue, lobby, "Join"),
        await club.slash(blue, "game rematch", ended),
        await club.slash(blue, "game replace"),
    ):
        assert (answer.private, "You are at 1 live tables" in answer.text) == (True, True)
    assert "blue is at 1 live" in (await club.slash(red, "game rematch", ended)).text
    assert "newcomer is at 1 live" in (await club.slash(teal, "game replace", newcomer=blue)).text
    async with club.bot.host.session() as session:
        assert [len(await session.tables_of(person.id)) for person in (red, blue)] == [0, 1]
