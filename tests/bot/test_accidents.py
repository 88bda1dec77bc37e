"""Restores, wrong clocks and damaged files, as players meet them."""

import sqlite3
from contextlib import closing

import pytest

from storage import people
from storage.files import backups
from storage.files.restoring import restore
from storage.table_rows import Pause, Status
from tables.durations import DAY, MINUTE
from tables.people.rate_limit import RateLimit
from tables.refusals import Refused
from tables.seats.lobby import join, start
from tables.table import Person


async def go_back_to(club, saved):
    await club.stop()
    restore(club.database, saved)
    await club.restart()


@pytest.mark.parametrize("started", [True, False])
async def test_a_panel_from_before_a_restore_redraws(club, tmp_path, started):
    red, blue = club.people[:2]
    lobby = await club.slash(red, "game new", game="dice-hospital", seats=2, options="first-player=1")
    saved = backups.back_up(club.database, tmp_path / "lobby")
    await club.press(blue, lobby, "Join")
    await club.press(red, lobby, "Start")
    club.thread = club.channel.threads[-1]
    if started:
        saved = backups.back_up(club.database, tmp_path / "game")
    panel = await club.slash(red, "play")
    revision = (await club.table()).seats[0].revision
    await go_back_to(club, saved)
    if not started:
        async with club.bot.host.at(1) as table:
            join(table, Person(blue.id, "blue"))
            await start(table, red.id)
        await club.env.settle()
    before = await club.bot.host.look(1)
    assert all(seat.revision > revision + 1000 for seat in before.seats)
    assert "earlier position" in (await club.use_a_control(red, panel)).text
    assert (await club.bot.host.look(1)).row.state == before.row.state


async def test_a_running_game_is_told_of_a_restore_once_and_its_player_is_pinged(club, tmp_path):
    await club.begin()
    waited_on = club.pings()
    await go_back_to(club, backups.back_up(club.database, tmp_path / "saved"))
    await club.restart()
    assert sum("restored from a backup" in post.text for post in club.posts()) == 1
    assert club.pings() == waited_on != []


async def test_a_restore_asks_again_for_picks_that_may_have_been_ranked_since(club, tmp_path):
    await club.begin(3, until="1-intake")
    saved = backups.back_up(club.database, tmp_path / "draft")
    club.pings()
    await go_back_to(club, saved)
    assert (sorted(club.pings()), "Rank picks" in club.posts()[-1].buttons) == (["blue", "red", "teal"], True)


async def test_a_private_panel_shows_no_table_that_its_reader_cannot_reach(club):
    red, blue = club.people[:2]
    await club.begin(1)
    board = await club.slash(blue, "board")
    await club.slash(red, "game move", channel=club.guild.create_text_channel("elsewhere"))
    assert "you have no seat" in (await club.press(blue, board, "As text")).text


async def test_a_damaged_page_gives_the_player_and_the_log_advice_and_no_traceback(club, faults):
    await club.begin(1)
    await club.stop()
    with closing(sqlite3.connect(club.database)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'plans'").fetchone()
    with club.database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    await club.restart()
    button = next(post for post in club.posts() if "Take turn" in post.buttons)
    assert "wardrounds doctor" in (await club.press(club.people[0], button, "Take turn")).text
    (logged,) = faults.take()
    assert "test.sqlite3 is damaged" in logged
    assert "wardrounds restore" in logged
    assert "Traceback" not in logged


class WrongClock:
    def __init__(self, club, monkeypatch):
        self.club, self.fast_by = club, 0
        monkeypatch.setattr(club.bot.host, "clock", self)
        monkeypatch.setattr("bot.commands.make_bot.__defaults__", (self, "", None, False, None))

    def __call__(self):
        return self.club.env.now().timestamp() + self.fast_by

    async def set(self, days, restart):
        self.fast_by = days * DAY
        if restart:
            await self.club.restart()

    async def be_read(self):
        with self.club.env._bot_scope():
            self.club.bot.scheduler.wake()
        await self.club.env.settle()


@pytest.fixture
def clock(club, monkeypatch):
    return WrongClock(club, monkeypatch)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("days", [20, 400])
async def test_a_minute_of_a_fast_clock_costs_no_reminder_no_lobby_and_no_waking_game(club, clock, days, restart):
    await club.begin(1)
    await club.slash(club.people[1], "game new", club.channel, game="clinic", seats=2)
    await clock.set(days, restart)
    await clock.be_read()
    await club.slash(club.people[2], "game new", club.channel, game="clinic", seats=2)
    await club.wait(hours=1 / 60)
    await clock.set(0, restart)
    club.pings()
    await club.wait(hours=25)
    assert club.pings() == ["red"]
    assert (await club.table()).row.pause is Pause.NONE
    await club.wait(days=5)
    assert [(await club.bot.host.look(lobby)).row.status for lobby in (2, 3)] == [Status.LOBBY] * 2
    await club.wait(days=2)
    assert [(await club.bot.host.look(lobby)).row.status for lobby in (2, 3)] == [Status.ENDED] * 2


async def test_what_players_do_under_a_fast_clock_lasts_as_long_as_they_meant(club, clock):
    red, blue, teal = club.people[:3]
    await club.begin(1)
    await club.slash(teal, "away", club.channel, until="40 days")
    await clock.set(20, restart=False)
    await club.type_a_move(red)
    await club.slash(blue, "away", club.channel, until="3 days")
    await clock.set(0, restart=False)
    await club.wait(hours=1)
    async with club.bot.host.session() as session:
        returns = [(await people.get(session.tx, person.id)).away_until for person in (blue, teal)]
    assert [round((moment - club.env.now().timestamp()) / DAY) for moment in returns] == [3, 40]
    club.pings()
    await club.wait(hours=24)
    assert club.pings() == ["red"]


async def test_a_game_that_a_fast_clock_put_to_sleep_wakes(club, clock):
    await club.begin(1)
    await clock.set(40, restart=True)
    await club.wait(hours=3)
    assert (await club.table()).row.pause is Pause.ASLEEP
    await clock.set(0, restart=True)
    assert (await club.table()).row.pause is Pause.NONE
    assert "awake again" in club.posts()[-1].text


async def test_a_slow_clock_changes_no_stored_time(club, clock):
    await club.begin(1)
    before = await club.table()
    for days in (-20, 0):
        await clock.set(days, restart=True)
    after = await club.table()
    assert (after.row, after.seats[0].row) == (before.row, before.seats[0].row)


def test_a_limit_reached_under_a_fast_clock_is_lifted_with_it():
    limit = RateLimit()
    limit.spend(1, 600, 20 * DAY)
    with pytest.raises(Refused):
        limit.spend(1, 1, 20 * DAY)
    limit.spend(1, 600, MINUTE)
