"""Every command and control, used by people who have no seat at the table."""

import json
from itertools import count
from types import SimpleNamespace

import discord
import pytest
from discord import app_commands

from bot.commands import CONTROLS
from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal
from games import CATALOG
from tables.learning.courses import all_courses
from tables.learning.setups import first_game
from tests.bot.club import Seen
from tests.bot.commands.club.tries import COMMANDS_TRIED, CONTROLS_TRIED
from tests.bot.commands.solo.challengers import today

NOTE = "a-private-note"
RUNNING, PAUSED, ENDED, LOBBY = 1, 2, 3, 4
OF_A_TABLE = ("seats", "moves", "checkpoints", "plans", "timers", "votes")


def commands(world):
    """Return, for each command, the table where a player or the host could use it, and its options."""
    bare = "board, log, undo, hint, nudge, games, stats, help, rules, privacy, preferences, goals show, goals export"
    return {
        **dict.fromkeys(bare.split(", "), (RUNNING, {})),
        **{f"game {name}": (RUNNING, {}) for name in ("lend", "leave", "pause", "end", "replay", "export")},
        "challenge": (RUNNING, {}),
        "learn": (RUNNING, {"game": "dice-hospital"}),
        "play": (RUNNING, {"move": world.move}),
        "plan": (RUNNING, {"wishes": "1"}),
        "away": (RUNNING, {"until": "2 days"}),
        "reminders": (RUNNING, {"pace": "2h"}),
        "server": (RUNNING, {"pace": "2h"}),
        "goals log": (RUNNING, {"goal": "clinic/one-truck", "met": True}),
        "goals edit": (RUNNING, {"entry": "1", "score": 5}),
        "goals add": (RUNNING, {"words": "ten plays this year"}),
        "goals remove": (RUNNING, {"entry": "1"}),
        **dict.fromkeys(("plays show", "plays export"), (RUNNING, {})),
        "plays log": (RUNNING, {"game": "clinic"}),
        "plays edit": (RUNNING, {"play": "1", "score": "5"}),
        "plays import": (RUNNING, {"file": ("plays.csv", b"date,game\n2022-02-02,Clinic")}),
        "game new": (RUNNING, {"game": "rush-md"}),
        "game hints": (RUNNING, {"allowed": False}),
        "game pace": (RUNNING, {"after": "2h"}),
        "game replace": (RUNNING, {"computer": "easy"}),
        "game move": (RUNNING, {"channel": world.spare}),
        "game import": (RUNNING, {"file": ("game.json", b"{}")}),
        "game reclaim": (PAUSED, {}),
        "game resume": (PAUSED, {}),
        "game rematch": (ENDED, {}),
        "review": (ENDED, {}),
    }


def controls(world):
    """Return, for each control, its table, its word and, for a select, what is picked."""
    bare = (
        "turn refresh hint undo board board-pictures plan plan-open rank go-on played-for snooze quit end learn-table"
    )
    other = world.club.people[4].id
    daily = today(world.club).id
    lesson, setup = all_courses()[0].number, first_game(CATALOG["rush-md"]).packed()
    return {
        **dict.fromkeys(bare.split(), (RUNNING, "")),
        **dict.fromkeys(("page", "explain", "log", "board-text", "replay"), (RUNNING, "0")),
        **dict.fromkeys(("unknown", "policy", "my-data", "forget-ask"), (0, "")),
        **dict.fromkeys(("games", "inbox", "goals", "goals-open"), (0, "0")),
        **dict.fromkeys(("commands", "door", "door-back", "learn", "lesson-open"), (0, "")),
        **dict.fromkeys(("lesson-why", "lesson-next", "lesson-restart"), (lesson, "")),
        **dict.fromkeys(("setup", "open"), (0, setup)),
        **dict.fromkeys(("zone-back", "zone-skip"), (0, "")),
        **dict.fromkeys(("challenge", "challenge-menu", "challenge-scores"), (0, "")),
        **dict.fromkeys(("challenge-begin", "challenge-line", "challenge-share"), (daily, "0")),
        **dict.fromkeys(("solve", "solve-undo", "solve-restart"), (daily, "")),
        **dict.fromkeys(("solve-page", "solve-why", "solve-board"), (daily, "0")),
        "commands-of": (0, "", "Solo"),
        "policy-page": (0, "1"),
        "challenge-listed": (0, "join"),
        "challenge-post": (0, "here"),
        "zone-time": (0, "", "330"),
        "zone-night": (0, "330", "off"),
        "zone": (0, "off Asia/Kolkata"),
        "zone-quiet": (0, "", "11pm-7am"),
        "lesson": (lesson, ">"),
        "lesson-page": (lesson, "0"),
        "setup-switches": (0, f"{setup}/", "icu"),
        "setup-option": (0, f"{setup}/difficulty", "hard"),
        "choose": (RUNNING, world.move),
        "wish": (RUNNING, "1-ambulance ambulance 1"),
        "unplan": (RUNNING, "1-ambulance"),
        "plan-why": (RUNNING, "1-ambulance"),
        "step": (RUNNING, "1-ambulance ambulance 1"),
        "step-undo": (RUNNING, "1-ambulance"),
        **dict.fromkeys(("step-page", "step-why"), (RUNNING, "1-ambulance 0")),
        "in-turn": (RUNNING, "1-ambulance"),
        "always-in-turn": (RUNNING, ""),
        "preferences": (0, ""),
        "drafts": (0, "", "in-turn"),
        "way": (LOBBY, "classic"),
        "away": (0, '["2 days"]'),
        "reminders": (0, '["","","2h"]'),
        "pace": (RUNNING, '["2h"]'),
        "server": (0, '["2h"]'),
        "new": (0, '["rush-md","2h"]'),
        **dict.fromkeys(("cabinet", "cabinet-open", "own-goals"), (0, "")),
        "goal": (0, "clinic", "one-truck"),
        "goal-met": (0, "clinic/cryo"),
        "try": (0, "clinic/one-truck"),
        "own-goal-add": (0, '["beat 60","clinic"]'),
        "own-goal-pick": (0, "", "5 wins this year"),
        "own-goal-tick": (0, "", "tick 1"),
        "own-goal-remove": (0, "", "1"),
        "goal-log": (0, '["clinic/one-truck",true,"today"]'),
        "goal-edit": (0, '["1","2020-01-03"]'),
        **dict.fromkeys(("plays", "plays-open", "plays-export", "plays-imports"), (0, "0")),
        **dict.fromkeys(("play-show", "play-remove-ask", "play-remove", "plays-undo-ask", "plays-undo"), (0, "1")),
        **dict.fromkeys(("plays-preview", "plays-store", "plays-cancel"), (0, f"{world.draft} ")),
        "plays-who": (0, f"{world.draft} ", "0"),
        "plays-game": (0, "", "clinic"),
        "play-pick": (0, "", "1"),
        "play-result": (0, "1", "won"),
        "play-expansions": (0, "1", "Biohazard"),
        "play-date": (0, '["1","","2020-01-03"]'),
        "bg-stats": (ENDED, ""),
        "snooze-for": (RUNNING, "3600"),
        "snooze-all": (0, "3600"),
        "snooze-pick": (0, "", str(RUNNING)),
        "digest": (0, "", "8am"),
        "lend": (RUNNING, "easy"),
        "vote": (RUNNING, "end"),
        "accept": (RUNNING, f"seat:2:{other}"),
        "resume": (PAUSED, ""),
        "reclaim": (PAUSED, ""),
        "rematch": (ENDED, ""),
        "try-again": (ENDED, ""),
        "deal": (ENDED, "same"),
        "review": (ENDED, ""),
        "start": (LOBBY, ""),
        "lobby-settings": (LOBBY, ""),
        "leave": (LOBBY, ""),
        "switches": (LOBBY, "", "superbug"),
        "option": (LOBBY, "superbug", "on"),
        "first-player": (LOBBY, "", "-2"),
        "computer": (LOBBY, "", "1"),
        "rules": (0, "clinic", "build"),
        "habit": (0, world.habit, ""),
        "replay-table": (0, "", str(ENDED)),
        "imported": (1, "0"),
        "seat": (RUNNING, "2"),
        "join": (LOBBY, ""),
        "forget": (0, ""),
    }


async def lay_out(club, who):
    """Red and blue play, and teal has left seat 3. Red has kept a card in secret, and blue holds two."""
    red, blue, teal, gold, _ = club.people
    world = SimpleNamespace(club=club, places={}, person=gold, away=None)
    for number in (RUNNING, PAUSED, ENDED):
        await club.begin(3, people=[red, gold if who == "replaced player" else blue, teal])
        world.places[number] = club.thread
        if who == "replaced player":
            await club.press(gold, await club.slash(gold, "game leave"), "Leave the game")
            await club.slash(blue, "game replace")
            await club.slash(red, "game replace", newcomer=blue)
    await club.press(red, await club.slash(red, "game end"), "End the game")
    for person, name in ((red, "game pause"), (blue, "game lend")):
        await club.slash(person, name, world.places[PAUSED])
    await club.slash(red, "game new", club.channel, game="dice-hospital", seats=4, computers="easy")
    world.places[LOBBY], club.thread = club.channel, world.places[RUNNING]
    await club.press(teal, await club.slash(teal, "game leave"), "Leave the game")
    for person in (red, blue):
        await club.type_a_move(person)
    table = await club.table()
    dealt, held = (table.game.choices(table.view(seat)).menus[0].choices for seat in (0, 1))
    kept = dealt[0].move
    await club.slash(red, "play", move=kept)
    await club.slash(red, "plan", wishes="ambulance 2")
    await club.slash(red, "goals log", goal="clinic/one-truck", met=True, note=NOTE)
    await club.slash(red, "goals add", words=NOTE)
    imported = f"date,game,note\n2022-01-01,Clinic,{NOTE}".encode()
    await club.press(red, await club.slash(red, "plays import", file=("plays.csv", imported)), "Import")
    preview = await club.slash(red, "plays import", file=("plays.csv", imported.replace(b"2022", b"2023")))
    world.draft = preview.buttons["Import"]["custom_id"].rpartition(":")[2].strip()
    file = await (await club.slash(red, "game export")).handle.attachments[0].read()
    await club.slash(red, "game import", file=("game.json", file))
    table = await club.table()
    world.move, world.habit = held[0].move, f"{table.game.key} {table.game.habits[0].key}"
    world.revision = table.seats[1].revision
    world.secrets = [kept, "📋", NOTE, table.row.seed, *(choice.label for choice in (*dealt, *held))]
    assert kept in await everything_in(await club.slash(red, "log"))
    assert "📋" in await everything_in(await club.slash(red, "play"))
    assert held[0].label in await everything_in(await club.slash(blue, "play"))
    guild = club.env.create_guild() if who == "other server" else club.guild
    world.spare = guild.create_text_channel("spare")
    if who == "other server":
        world.person, world.away = guild.add_member(club.env.create_user("far")), guild.create_text_channel("far")
    await club.env.settle()
    if who == "other table":
        await club.begin(1, people=[gold], game="clinic")
        world.away = club.thread
    return world


async def everything_in(answer):
    shown = json.dumps(answer.parts, ensure_ascii=False)
    for attachment in answer.handle.attachments:
        if not attachment.filename.endswith(".png"):
            data = (await attachment.read()).decode()
            # An export lists every card in the box.
            shown += json.dumps({**json.loads(data)["record"], "components": 0}) if "checksum" in data else data
    return shown


async def stored(club):
    queries = {name: f"SELECT * FROM {name} WHERE table_id <= {LOBBY}" for name in OF_A_TABLE}
    queries |= {
        "tables": f"SELECT * FROM tables WHERE id <= {LOBBY} OR game = 'dice-hospital'",
        "goals": "SELECT * FROM goal_entries WHERE id = 1",
        "own goals": "SELECT * FROM own_goals WHERE id = 1",
        "plays": "SELECT * FROM plays WHERE id <= 2",
        "servers": "SELECT * FROM servers",
        "daily posts": "SELECT * FROM challenge_channels",
    }
    async with club.bot.host.session() as session:
        return {name: list(map(tuple, await session.tx.run(sql))) for name, sql in queries.items()}


async def use_control(world, name, number, word, *picked):
    """Use a control on a message that anyone there can see, with the revision that a player's own would have."""
    club, card = world.club, Card("A post")
    where = world.away or world.places.get(number, world.places[RUNNING])
    signal = Signal(name, number, world.revision if name in ("choose", "undo") else 0, word)
    card.select("Use", signal, [SelectEntry("It", value) for value in picked])
    if not picked:
        card.buttons(Button("Use", signal))
    sent = await club.bot.get_partial_messageable(where.id).send(view=card.view(), silent=True)
    post = Seen(club.env, club.env.backend.messages[where.id][sent.id])
    return await (club.pick(world.person, post, "Use", "It") if picked else club.press(world.person, post, "Use"))


@pytest.mark.parametrize("who", ["spectator", "replaced player", "other table", "other server"])
async def test_no_command_or_control_changes_a_table_or_shows_its_secrets(club, who, monkeypatch):
    seeds = count(987_654_321_987)
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: next(seeds))
    world = await lay_out(club, who)
    known = {
        command.qualified_name: command
        for command in club.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }
    # The club's own are tried in commands/club/test_who_may.py.
    assert {*commands(world), *COMMANDS_TRIED} == set(known)
    assert {*controls(world), *CONTROLS_TRIED} == {*CONTROLS, "unknown"}
    before = await stored(club)
    hidden = [*world.secrets, "Something went wrong", *(["Open seat 3", "**red**"] if world.away else [])]

    async def check(name, shown, may_change=()):
        nonlocal before
        after = await stored(club)
        assert (name, {kind for kind in after if after[kind] != before[kind]}) == (name, set(may_change))
        assert (name, [secret for secret in hidden if secret in shown and name != "rules"]) == (name, [])
        before = after

    for name, (number, options) in commands(world).items():
        where, command = world.away or world.places[number], known[name]
        named = {"table": str(number)} if command.get_parameter("table") else {}
        if name == "server":
            # Discord hides it by default, but a server can show it to anyone.
            club.env.backend.commands[None]["server", 1]["default_member_permissions"] = None
        for option in (parameter.name for parameter in command.parameters if parameter.autocomplete):
            filled = {
                key: value for key, value in (options | named).items() if key in ("game", "table") and key != option
            }
            offered = await world.person.autocomplete(where, name, option, "", **filled)
            await check(name, str(offered))
            assert "Dice Hospital #" not in str(offered)
        await check(name, await everything_in(await club.slash(world.person, name, where, **options, **named)))
    for name, details in controls(world).items():
        # Anyone who is there may ask for an open seat or join a lobby, and take that back by deleting their data.
        open_to_all = {"seat": ["votes"], "join": ["seats"], "forget": ["seats", "votes"]}
        shown = await everything_in(await use_control(world, name, *details))
        await check(name, shown, () if world.away else open_to_all.get(name, ()))


async def test_a_verified_goal_is_replayed_by_its_player_in_any_server(club):
    red = club.people[0]
    await club.begin(1)
    guild = club.env.create_guild()
    world = SimpleNamespace(club=club, person=guild.add_member(red.user), away=guild.create_text_channel("far"))
    await club.env.settle()
    assert "Replay · 1 of" in (await use_control(world, "replay-table", 0, "", "1")).text
    assert "Replay · 1 of" in (await club.slash(world.person, "game replay", world.away, table="1")).text


async def test_a_game_in_someones_own_thread_is_not_shown_from_outside_it(club):
    red, blue, *_ = club.people
    role = club.guild.create_role("mod", permissions=discord.Permissions(manage_threads=True))
    moderator, club.thread = club.member("mod", roles=[role]), club.make_thread()
    await club.env.settle()
    await club.slash(red, "game new", game="dice-hospital", seats=1)
    assert "You have no table" in (await club.slash(blue, "game replay", club.channel, table="1")).text
    for person, where in ((blue, club.thread), (red, club.channel), (moderator, club.channel)):
        assert "Replay · 1 of" in (await club.slash(person, "game replay", where, table="1")).text
