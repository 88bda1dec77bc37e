"""Seasons through the real bot. At a table of three, the places earn 12, 6 and 0, and a draw earns 6 each."""

import json
from itertools import pairwise

import pytest

from engine import Components
from games import CATALOG
from storage import survey
from storage.club.seasons import Hitch, Stage
from tables.club.seasons import entering, rounds
from tables.club.seasons.season import latest_season
from tables.people.personal_data import data_file_of
from tables.seats import ending, quota
from tables.table import Person
from tests.bot.commands.club.league import TABLES_APART, League


@pytest.fixture
def league(club, monkeypatch):
    return League(club, monkeypatch)


async def test_the_points_and_tie_breaks_are_stated_while_people_join_and_leave(club, league):
    await league.open(2, options="superbug", pace="12h")
    red, blue = league.players
    await club.press(red, league.card, "Join")
    assert "**2 players:** red, blue" in league.card.text
    for stated in ("12, 8, 4 and 0", "Administrators", "**Tie-breaks:**", "Superbug", "10 days 12 hours for each game"):
        assert stated in league.card.text
    rules = (await club.press(blue, league.card, "Rules")).text
    for case in ("Withdrawing", "replaced", "An ended table", "A round that overruns"):
        assert case in rules
    assert "needs 3 players, and this one has 2" in (await club.press(league.organiser, league.card, "Start")).text
    await club.press(red, league.card, "Leave")
    assert "**1 player:** blue" in league.card.text
    assert (len(club.posts(club.channel)), club.pings()) == (1, [])


async def test_a_season_that_could_not_run_is_refused(club, league):
    async def opening(person, **more):
        return (await club.slash(person, "season open", game="dice-hospital", **more)).text

    assert "organisers" in await opening(club.people[0])
    assert "take turns at going first" in await opening(league.organiser, options="first-player=2")
    assert "no season yet" in (await club.slash(club.people[0], "season show")).text
    await opening(league.organiser)
    assert "one season at a time" in await opening(league.organiser)


async def test_it_starts_by_itself_and_plays_to_a_winner(club, league):
    await league.open(3, sign_up_days=1)
    await club.wait(hours=24.1)
    went_first = []
    for _ in range(3):
        [table] = await league.tables()
        went_first.append(table.names[0])
        await league.vote_to_end(table)
        await league.decide("Count as a draw")
    assert sorted(went_first) == ["blue", "red", "teal"]
    assert await league.points() == {"red": 18, "blue": 18, "teal": 18}

    # All else is level, so the two who joined first are in the final.
    [final] = await league.tables()
    assert final.names == ["red", "blue"]
    final = await league.play_out(final.id)
    winner = next(seat.name for seat in final.seats if seat.row.won)
    assert f"**{winner}** wins the season" in league.card.text
    assert len(league.card.pictures) == 2
    assert sum(post.text.startswith("## Season") for post in club.posts(club.channel)) == 1
    assert "Season 2" in (await club.slash(league.organiser, "season open", club.channel, game="clinic")).text
    assert "wins the season" in (await club.slash(club.people[4], "season show", club.channel, number=1)).text


async def test_with_too_few_the_organiser_is_asked_after_their_quiet_hours(club, league):
    await league.open(2, sign_up_days=1)
    hour = club.env.now().hour
    await club.slash(
        league.organiser, "reminders", zone="UTC", quiet=f"{(hour - 1) % 24:02}:00-{(hour + 4) % 24:02}:00"
    )
    await club.wait(hours=25)
    assert club.pings() == []
    await club.wait(hours=4)
    assert club.pings() == ["organiser"]
    assert league.questions[0].content.startswith("Season 1: Too few have joined.")
    await league.decide("Call off…", "Call it off")
    await club.wait(days=30)
    assert ("called this season off" in league.card.text, club.pings()) == (True, [])


async def test_an_organiser_who_is_away_is_pinged_on_their_return_at_their_digests_time(club, league):
    await league.open(2, sign_up_days=1)
    await club.slash(league.organiser, "reminders", zone="UTC", digest="9am")
    await club.slash(league.organiser, "away", until="3 days")
    await club.wait(days=2.9)
    assert (len(league.questions), club.pings()) == (1, [])
    await club.wait(days=1.2)
    assert [when.hour for when, _, pinged in club.rules.arrived if pinged] == [9]


async def test_a_co_operative_season_ends_with_the_better_of_two_teams(club, league):
    await league.begin(3, game="rush-md")
    for _ in range(3):
        await league.vote_to_end((await league.tables())[0])
        await league.decide("Count as no medal")
    assert await league.points() == {"red": 0, "blue": 0, "teal": 0}
    reds, blues = await league.tables()
    assert (reds.names, blues.names) == (["red"], ["blue"])
    # Deleting one's data deletes a solo table, and the season must not wait for it.
    asked = await club.press(club.people[0], await club.slash(club.people[0], "privacy"), "Delete…")
    await club.press(club.people[0], asked, "Delete my data")
    await league.play_out(blues.id)
    assert "**blue** wins the season!" in league.card.text


async def test_leaving_the_server_withdraws_and_removing_the_bot_stops_the_season(club, league):
    await league.begin(3)
    [table] = await league.tables()
    club.guild.remove_member(club.people[0])
    await club.slash(club.people[1], "game end", league.thread_of(table))
    assert (await league.season()).active == [2, 3]
    club.announce("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert (await league.season()).row.hitch is Hitch.CHANNEL


async def test_an_overrun_forfeits_nothing_until_the_organiser_ends_it(club, league):
    await league.begin(3, round_days=1)
    [table] = await league.tables()
    await club.wait(days=9)
    [question] = league.questions
    assert question.content.startswith("Season 1: The round has overrun. Wait or end it?")
    assert sum("has a newer question" in post.text for post in club.posts(club.channel)) == 1
    assert "was due to end" in league.card.text
    stale = await league.decide()
    await league.decide("Allow 7 days more")
    await club.press(league.organiser, stale, "End late tables…")
    assert "decided already" in (await club.press(league.organiser, stale, "End them")).text
    assert (await league.tables())[0].row.live

    await club.wait(days=7)
    await league.decide("End late tables…", "End them")
    assert any(
        "ended the game" in post.text and "organiser" in post.text for post in club.posts(league.thread_of(table))
    )
    assert (await league.points(), (await league.season()).row.round) == ({"red": 6, "blue": 6, "teal": 6}, 2)


async def test_an_ended_table_is_played_again_without_the_one_who_withdrew(club, league):
    await league.begin(3)
    [table] = await league.tables()
    await league.vote_to_end(table)
    assert "Count it or play it again?" in league.questions[0].content
    await club.press(club.people[0], await club.slash(club.people[0], "season withdraw"), "Withdraw")
    await league.decide("Play it again")
    [again] = await league.tables()
    assert again.names == [name for name in table.names if name != "red"]
    await league.play_out(again.id)
    points = await league.points()
    assert (points["red"], points["blue"] + points["teal"]) == (0, 18)
    assert sorted((await league.tables())[0].names) == ["blue", "teal"]


async def test_a_replaced_player_and_the_stand_in_score_nothing(club, league):
    await league.begin(3)
    [table] = await league.tables()
    red, blue, teal, gold = club.people[:4]
    thread = league.thread_of(table)
    await club.press(red, await club.slash(red, "game leave", thread), "Leave the game")
    await league.let_tables_open()
    assert "lost their seat" in league.questions[0].content
    await club.slash(gold, "game replace", thread)
    for voter in (blue, teal):
        await club.slash(voter, "game replace", thread, newcomer=gold)
    assert gold.id in (await league.play_out(table.id)).users
    points = await league.points()
    assert (points.keys(), points["red"], points["blue"] + points["teal"]) == ({"red", "blue", "teal"}, 0, 18)
    assert "red" in (await league.tables())[0].names


async def test_the_last_player_in_a_season_wins_it(club, league):
    await league.begin(3)
    for name in ("red", "blue"):
        players = await league.decide("Withdraw a player…")
        await club.press(league.organiser, await club.pick(league.organiser, players, "Player", name), "Withdraw")
    await league.vote_to_end((await league.tables())[0])
    assert "**teal** wins the season, as the last player in it" in league.card.text


async def test_sixteen_tables_open_once_each_and_apart_whatever_fails(club, league, monkeypatch, faults):
    await league.open(0)
    league.players = [club.member(f"entrant{number}") for number in range(64)]
    club.people += league.players
    with club.env._bot_scope():
        async with club.bot.host.session() as session:
            season = await latest_season(session, club.guild.id)
            for player in league.players:
                await entering.join(season, Person(player.id, player.name), can_write_there=True)
    await club.env.settle()
    assert "full" in (await club.press(club.member("late"), league.card, "Join")).text
    start_table, opened = rounds.start_table, []

    async def killed_at_the_fifth(*arguments, **named):
        opened.append(await start_table(*arguments, **named))
        if len(opened) == 5:
            raise OSError("killed before the commit")
        return opened[-1]

    monkeypatch.setattr(rounds, "start_table", killed_at_the_fifth)
    club.env.inject_error("POST", "/channels/*/messages/*/threads", status=503, times=2)
    await club.press(league.organiser, league.card, "Start")
    club.rules.lose_next_answer = True
    for _ in range(2):
        # This stops just after a table opens, since simcord would wait in real time for one that is nearly due.
        await club.env.advance_time(2 * TABLES_APART + 0.1)
        await club.restart()
    await club.wait(hours=1.1)
    assert len(faults.take()) == 1

    tables = await league.tables()
    assert sorted(user for table in tables for user in table.users) == sorted(player.id for player in league.players)
    assert (len(tables), len(club.channel.threads)) == (16, 16)
    assert sum(post.text.startswith("## Dice Hospital #") for post in club.posts(club.channel)) == 16
    assert all(later.row.created_at - earlier.row.created_at >= TABLES_APART for earlier, later in pairwise(tables))
    assert all(f"/{table.row.channel_id})" in league.card.text for table in tables)
    # One edit shows all 64 joining, one cuts that card down, and the rest link to the threads.
    edited = [request for request in club.env.http_requests if request.method == "PATCH"]
    assert sum(request.path.startswith(f"/channels/{club.channel.id}/") for request in edited) <= 5
    assert set(club.pings()) == {player.name for player in league.players}


async def test_a_table_that_cannot_be_opened_waits_for_the_organiser(club, league, monkeypatch):
    await league.open(3)
    with monkeypatch.context() as patch:
        patch.setattr(quota, "MOST_TABLES", 0)
        await club.press(league.organiser, league.card, "Start")
        await league.let_tables_open()
        held_up_by = (await league.decide()).text.partition("must first leave a table")[0]
    assert all(f"**{player.name}**" in held_up_by for player in league.players)
    assert (await league.tables(), club.pings()) == ([], ["organiser"])
    await league.decide("Try again")
    assert len(await league.tables()) == 1


async def test_the_organiser_is_told_why_changed_components_cannot_seat_a_table(club, league):
    await league.open(3)
    parts = json.loads(CATALOG["dice-hospital"].components.json)
    parts["administrators"] = dict(list(parts["administrators"].items())[:5])
    club.bot.host.corrections = {"dice-hospital": Components(json.dumps(parts).encode())}
    await club.press(league.organiser, league.card, "Start")
    await club.wait(hours=2)
    assert (club.pings(), club.channel.threads) == (["organiser"], [])
    assert "cannot be set up. The components have 5 administrators" in (await league.decide()).text
    club.bot.host.corrections = {}
    await league.decide("Try again")
    [table] = await league.tables()
    async with club.bot.host.session() as session:
        assert await survey.table_ids(session.tx) == [table.id]


async def test_a_season_whose_channel_is_deleted_goes_on_in_another(club, league):
    await league.open(3, sign_up_days=1)
    club.env.backend.delete_channel(club.channel.id)
    club.channel = club.guild.create_text_channel("other")
    await club.wait(days=2)
    assert await league.tables() == []
    desk = await club.press(league.organiser, await club.slash(league.organiser, "season show"), "Organise")
    await club.press(league.organiser, desk, "Try again")
    await league.let_tables_open()
    assert ("Round 1 of 3" in league.card.text, len(club.channel.threads)) == (True, 1)


async def test_a_deleted_card_is_posted_again(club, league):
    await league.open(1)
    club.env.backend.delete_message(club.channel.id, league.card._stored.id)
    await club.press(club.people[1], await club.slash(club.people[1], "season show"), "Join")
    assert "red, blue" in league.card.text


async def test_privacy_exports_an_entry_and_deleting_leaves_no_name(club, league):
    await league.begin(3)
    red = club.people[0]
    data = json.loads((await data_file_of(club.bot.host, red.id)).content)
    assert ([entry["name"] for entry in data["seasons"]], len(data["season_games"])) == (["red"], 1)
    for person in (red, league.organiser):
        asked = await club.press(person, await club.slash(person, "privacy"), "Delete…")
        await club.press(person, asked, "Delete my data")
    season = await league.season()
    assert (season.row.stage, season.row.organiser_id, season.active) == (Stage.PLAYING, None, [2, 3])
    assert (season.entrants[1].user_id, season.entrants[1].name, season.entrants[1].handle) == (None, "Player 1", "")
    assert "red" not in league.card.text


async def test_a_player_who_ends_a_table_outright_has_left_it(club, league):
    await league.open(2)
    await club.press(league.organiser, league.card, "Join")
    await league.decide("Start")
    [table] = await league.tables()
    assert f"[{table.title}]" in league.card.text.replace("\\", "")
    assert "Season 1, round 1" in league.thread_of(table).name
    assert any("**Season 1, round 1**" in post.text for post in club.posts(club.channel))
    with club.env._bot_scope():
        async with club.bot.host.at(table.id) as table:
            await ending.end(table, league.organiser.id, moderator=True)
    await league.let_tables_open()
    assert "0 points for **organiser**" in (await league.decide()).text
    assert len(league.questions) == 1
    assert "Round 1 of 3 is over" in (await league.decide("Count as a draw")).text
    assert (await league.points(), league.questions) == ({"red": 9, "blue": 9, "organiser": 0}, [])


async def test_a_drawn_final_names_its_tie_break_before_and_after_it_is_counted(club, league):
    await league.begin(3)
    for _ in range(4):
        await league.vote_to_end((await league.tables())[0])
        asked = (await league.decide()).text
        done = (await league.decide("Count as a draw")).text
    assert "**red** would win, ahead in the standings by having joined first" in asked
    assert "The final is over" in done
    assert "the standings settled it, by having joined first" in league.card.text
