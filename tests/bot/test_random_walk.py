"""People use every command and any button at random, come and go, and no table is ever left with nobody told."""

from random import Random

import pytest
from discord import app_commands

from storage import table_rows
from tests.bot.commands.club.league import TABLES_APART
from tests.bot.commands.club.organisers import manager
from tests.bot.invariant import check_someone_is_told

STEPS = 70
BARE = """play, undo, review, hint, board, log, nudge, games, stats, help, rules, privacy, preferences, plan, server,
goals export, game rematch, game reclaim, game replay, game export, game pause, game resume, game end, game leave,
game replace, game move, goals show, learn, challenge, tables, ladder, organise tables, season show,
season withdraw"""
STIRRING = ["game leave", "game replace", "game end", "game resume", "game reclaim", "game rematch", "play"]
STIRRING += ["organise tables", "organise seat", "queue", "tables", "season show"]
"""These change who can act, so they come more often."""


def options_of(club, chance):
    """Return some options for each command."""
    replacing = [{}, {"newcomer": chance.choice(club.people)}, {"computer": "easy"}]
    settings = [{"zone": "Tokyo", "quiet": "10pm-7am"}, {"dms": True}, {"pace": "never"}, {"pace": "12h"}]
    settings += [{"zone": "Tokyo", "digest": "9am"}, {"digest": "off"}]
    return {
        **{name.strip(): {} for name in BARE.split(",")},
        "game new": {"game": "dice-hospital", "seats": chance.choice([2, 3])},
        "game replace": chance.choice(replacing),
        "game invite": {"player": chance.choice(club.people)},
        "organise seat": chance.choice(replacing[1:]),
        "organise move": {"channel": club.channel},
        "queue": chance.choice([{}, {"game": "dice-hospital", "players": 2}]),
        "season open": {"game": "dice-hospital", "sign_up_days": 1},
        "game lend": {"level": "easy"},
        "game hints": {"allowed": False},
        "game pace": {"after": "2 days"},
        "game import": {"file": ("game.json", b"{}")},
        "reminders": chance.choice(settings),
        "away": {"until": chance.choice(["3 days", "now"])},
        "goals log": {"goal": "clinic/one-truck", "met": True},
        "plays log": {"game": "clinic", "score": "40+2"},
        "plays edit": {"play": "1", "note": "Close"},
        "plays import": {"file": ("plays.csv", b"date,game\n2022-01-01,Clinic")},
        "plays show": {},
        "plays export": {},
        "goals edit": {"entry": "1", "score": 5},
        "goals add": {"words": chance.choice(["beat 60", "ten plays this year", "teach Sam"])},
        "goals remove": {"entry": "1"},
    }


async def press_any(club, chance, person, message):
    labels = [label for label, button in message.buttons.items() if not button.get("disabled") and "url" not in button]
    if not labels:
        return message
    return await club.press(person, message, chance.choice(labels))


async def use_command(club, chance, person, name):
    if name.startswith(("organise", "season open")) and chance.random() < 0.8:
        person = club.people[-1]
    where = club.channel if name in ("game new", "game move") else club.thread
    answer = await club.slash(person, name, where, **options_of(club, chance)[name])
    if name == "organise tables" and answer.selects and chance.random() < 0.5:
        title, select = chance.choice(list(answer.selects.items()))
        answer = await club.pick(person, answer, title, chance.choice(select["options"])["value"])
    if answer.private and chance.random() < 0.6:
        return await press_any(club, chance, person, answer)
    return answer


async def take_a_step(club, chance, unused):
    """Do one thing, and return the bot's answer if there is one."""
    person = chance.choice(club.people)
    table = await club.table()
    kind = chance.choices(["command", "stir", "post", "turn", "wait", "restart"], [10, 5, 5, 3, 3, 0.3])[0]
    if kind == "command" and unused:
        return await use_command(club, chance, person, unused.pop())
    if kind in ("command", "stir"):
        return await use_command(club, chance, person, chance.choice(STIRRING))
    if kind == "post":
        posts = [post for post in club.posts() if post.buttons][-3:] + club.posts(club.channel)[-1:]
        return await press_any(club, chance, person, chance.choice(posts))
    if kind == "turn" and not table.row.pause:
        players = [table.seats[seat].user_id for seat in table.people_waited_on]
        for player in club.people:
            if player.id in players:
                await club.finish_turn(player)
    elif kind == "wait":
        await club.wait(hours=chance.choice([5, 30, 8 * 24, 31 * 24]))
    elif kind == "restart":
        await club.restart()
    return None


async def go_to_a_live_table(club):
    async with club.bot.host.session() as session:
        live = [row.channel_id for row in await table_rows.live_under(session.tx, club.guild.id)]
    threads = [thread for thread in club.channel.threads if thread.id in live]
    if threads:
        club.thread = threads[-1]
    else:
        await club.begin(3, hints=False)


async def start_a_season(club):
    await club.slash(club.people[-1], "season open", game="dice-hospital", round_days=7)
    [card] = club.posts(club.channel)
    for person in club.people[:3]:
        await club.press(person, card, "Join")
    await club.press(club.people[-1], card, "Start")


@pytest.mark.parametrize("seed", range(2))
async def test_some_person_is_always_told_that_they_can_act(club, seed, monkeypatch):
    monkeypatch.setattr("tables.seats.lobby.secret_seed", lambda: seed)
    chance = Random(seed)
    commands = [command for command in club.bot.tree.walk_commands() if isinstance(command, app_commands.Command)]
    unused = sorted(command.qualified_name for command in commands)
    assert sorted(options_of(club, chance)) == unused
    chance.shuffle(unused)
    # Discord hides it by default, but a server can show it to anyone.
    club.env.backend.commands[None]["server", 1]["default_member_permissions"] = None
    club.people.append(await manager(club))
    # simcord waits out a shorter sleep in real time.
    monkeypatch.setattr("tables.club.seasons.season.SEASON_TABLES_APART", TABLES_APART)
    await start_a_season(club)
    steps = 0
    while unused or steps < STEPS:
        steps += 1
        await go_to_a_live_table(club)
        # Time passes, so that an earlier ping cannot stand for this step's.
        await club.env.advance_time(60)
        answer = await take_a_step(club, chance, unused)
        assert answer is None or "Something went wrong" not in answer.text
        await check_someone_is_told(club)
