"""Five kinds of people try everything in `tries.py`, in the club's own server and in another where they also are."""

import json
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal
from storage.club import queue
from tests.bot.club import Seen
from tests.bot.commands.club import tries
from tests.bot.commands.club.league import League
from tests.bot.commands.club.test_ladder import play_to_the_end

NOT_OF_A_SERVER = ("meta", "sqlite_sequence", "people", "standalone_posts", "standalone_timers")
OF_THE_HOME_SERVER = ("blue", "teal", "Hospital #")


class Servers:
    """The club's games are in #ward. In the far server, the organiser and the manager have the same rights."""

    def __init__(self, club):
        self.club, self.home, self.far = club, club.guild, club.env.create_guild()
        self.games, self.far_channel = club.channel, self.far.create_text_channel("far")
        red, blue, teal, gold, grey = club.people
        self.people = dict(zip(tries.EVERYONE, (grey, gold, red, club.member("ann"), club.member("boss")), strict=True))
        self.far_people = {kind: self.far.add_member(person.user) for kind, person in self.people.items()}
        self.named = {"$blue": blue, "$teal": teal, "$games": self.games, "$home": self.home}
        self.secrets = []

    async def open(self):
        club, backend, boss = self.club, self.club.env.backend, self.people["manager"]
        insider = self.home.create_role("insider")
        for person in (*club.people[:4], self.people["organiser"], boss, backend.bot_user):
            backend.add_member_role(self.home.id, person.id, insider.id)
        overwrites = {
            self.home.default_role: discord.PermissionOverwrite(view_channel=False),
            insider: discord.PermissionOverwrite(view_channel=True),
        }
        self.ward = club.channel = self.home.create_text_channel("ward", overwrites=overwrites)
        await club.env.settle()
        await club.restart()
        # Discord hides it by default, but a server can show it to anyone.
        backend.commands[None]["server", 1]["default_member_permissions"] = None
        for guild, manager, channel in (
            (self.home, boss, self.ward),
            (self.far, self.far_people["manager"], self.far_channel),
        ):
            managing = guild.create_role("manager", permissions=discord.Permissions(manage_guild=True))
            organising = guild.create_role("organiser")
            backend.add_member_role(guild.id, manager.id, managing.id)
            backend.add_member_role(guild.id, self.people["organiser"].id, organising.id)
            await club.slash(manager, "server", channel, organisers=organising, club_channel=channel)

    async def try_all(self, attempts):
        """Make each try on the same stored data, and report every one that went otherwise than it should."""
        faults = []
        with closing(sqlite3.connect(self.club.database)) as live, closing(sqlite3.connect(":memory:")) as kept:
            live.backup(kept)
            before = all_rows(kept)
            for attempt in attempts:
                for kind in tries.EVERYONE:
                    for is_far in (False, True):
                        shown = json.dumps(await self._use(attempt, kind, is_far), ensure_ascii=False)
                        after = all_rows(live)
                        changed = self._changed_at_home(before, after)
                        if fault := self._fault(attempt, kind, is_far, shown, changed):
                            faults.append(f"{attempt.name} by the {kind} (far: {is_far}) {fault}: {shown}")
                        if after != before:
                            kept.backup(live)
        assert not faults, "\n".join(faults)

    def _changed_at_home(self, before, after):
        return {name for name, row in before ^ after if name not in NOT_OF_A_SERVER and self.far.id not in row}

    def _fault(self, attempt, kind, is_far, shown, changed):
        if any(secret in shown for secret in ("Something went wrong", *self.secrets)):
            return "failed, or showed a secret"
        if is_far and not (attempt.anywhere and kind in attempt.served):
            if changed or any(word in shown for word in OF_THE_HOME_SERVER):
                return f"reached the other server, and changed {changed}"
        elif (attempt.sign in shown) != (kind in attempt.served):
            return "got the wrong answer"
        elif bool(changed) != (kind in attempt.changing):
            return f"changed {changed}"
        return ""

    async def _use(self, attempt, kind, is_far):
        """Return all the words of the answer."""
        person = (self.far_people if is_far else self.people)[kind]
        where = self.far_channel if is_far else self.games if kind == "stranger" else self.ward
        if attempt.name.startswith("/"):
            return await self._use_command(attempt, person, where, is_far)
        return words_of(await self._use_control(attempt, person, where))

    async def _use_command(self, attempt, person, where, is_far):
        name = attempt.name.removeprefix("/")
        # Discord lets a command name only the people and channels of the server where it is given.
        named = {"$teal": self.far_people["stranger"], "$games": self.far_channel} if is_far else self.named
        options = {option: named.get(value, value) for option, value in attempt.given.items()}
        suggested = []
        if "table" in options and name.startswith("organise"):
            suggested = await person.autocomplete(where, name, "table", "")
            assert bool(suggested) == (person in (self.people["organiser"], self.people["manager"]) and not is_far)
        return words_of(await self.club.slash(person, name, where, **options))

    async def _use_control(self, attempt, person, where):
        """Use the control on a message that anyone there can see."""
        club, card = self.club, Card("A post")
        given = {field: self._id_of(value) for field, value in attempt.given.items()}
        signal = Signal(attempt.name, given.get("table", 0), given.get("revision", 0), str(given.get("word", "")))
        if "picked" in given:
            card.select("Use", signal, [SelectEntry("It", str(given["picked"]))])
        else:
            card.buttons(Button("Use", signal))
        sent = await club.bot.get_partial_messageable(where.id).send(view=card.view(), silent=True)
        post = Seen(club.env, club.env.backend.messages[where.id][sent.id])
        return await (club.pick(person, post, "Use", "It") if "picked" in given else club.press(person, post, "Use"))

    def _id_of(self, value):
        named = self.named.get(value, value)
        return getattr(named, "id", named)


def words_of(answer):
    entries = [option for select in answer.selects.values() for option in select["options"]]
    labels = [f"{entry['label']} {entry.get('description', '')}" for entry in entries]
    return [answer.text, *answer.buttons, *labels, *answer.pictures]


def all_rows(connection):
    """Looking at the ladder stores one's name, so of those rows only the choice to stay off it counts."""
    rows = set()
    for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        condition = "stays_off" if name == "ladder_players" else "1"
        rows |= {(name, row) for row in connection.execute(f"SELECT * FROM {name} WHERE {condition}")}
    return rows


@pytest.fixture
async def servers(club):
    servers = Servers(club)
    await servers.open()
    return servers


async def test_tables_invitations_organising_and_the_ladder(club, servers, monkeypatch):
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: 987_654_321_987)
    red, blue, _, gold, _ = club.people
    await club.begin()
    for person in (red, blue):
        await club.type_a_move(person)
    table = await club.table()
    dealt = [choice for seat in (0, 1) for choice in table.game.choices(table.view(seat)).menus[0].choices]
    servers.secrets = [table.row.seed, *(choice.label for choice in dealt)]
    await club.finish_turn(red)
    await club.begin()
    club.delete_thread()
    await club.begin(hints=False)
    await play_to_the_end(club)
    await club.wait(days=3)
    await club.slash(red, "game new", club.channel, game="dice-hospital", seats=3, invite=gold, private=True)
    await club.slash(red, "game new", club.channel, game="dice-hospital", seats=3)
    await servers.try_all([*tries.AT_TABLES, *tries.ON_THE_LADDER])


async def test_the_queue(club, servers):
    red, blue, *_ = club.people
    await club.slash(red, "queue", game="dice-hospital", players=2)
    await club.wait(hours=25)
    await servers.try_all(tries.ALONE_IN_THE_QUEUE)
    await club.slash(blue, "queue", game="dice-hospital", players=2)
    async with club.bot.host.session() as session:
        servers.named["$match"] = (await queue.entries_in(session.tx, club.guild.id))[0].match_id
    await servers.try_all(tries.MATCHED)


async def test_a_season(club, servers, monkeypatch):
    league = League(club, monkeypatch)
    league.organiser = servers.people["organiser"]
    await servers.try_all(tries.WITH_NO_SEASON)
    await league.open(3, round_days=1)
    await servers.try_all(tries.AT_SIGN_UP)
    desk = await club.press(league.organiser, await club.slash(league.organiser, "season show"), "Organise")
    await club.press(league.organiser, desk, "Start")
    await league.let_tables_open()
    await club.wait(days=2)
    await servers.try_all(tries.OVERDUE)
    await league.vote_to_end((await league.tables())[0])
    await servers.try_all(tries.WITH_AN_ENDED_TABLE)
    async with club.bot.host.session() as session:
        await session.tx.run("UPDATE seasons SET hitch = 'channel'")
    await servers.try_all(tries.WITH_NO_CHANNEL)
