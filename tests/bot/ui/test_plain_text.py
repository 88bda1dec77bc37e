"""What people write stays text, wherever the bot repeats it."""

import re
from random import Random
from string import printable

import pytest
from msgspec.structs import replace

from bot.ui import text as markup
from bot.ui.text import bold, code
from engine import Components, Event
from games import CATALOG
from tables.exports import records
from tests.bot.discord_rules import walk

NAMES = ["@everyone ||x|| <@7> \u202e`x`", "[x](https://x.io/a) שלום 🙂"]
WORDS = " ".join(NAMES)
LIVE = re.compile(r"@everyone|\|\|x|<@7>|\u202e|`x`|\[x\]|https://x|x\.io/|שלום(?!\u200e)|^# x", re.MULTILINE)


def hostile(name):
    return f"{name[:5]} @everyone||x||\u202e`x`"


def renamed(data):
    if isinstance(data, dict):
        return {key: hostile(value) if key == "name" else renamed(value) for key, value in data.items()}
    if isinstance(data, list):
        return [renamed(item) for item in data]
    return data


def check_all_sent(club):
    bodies = [request.json for request in club.env.http_requests if isinstance(request.json, dict)]
    bodies = [body.get("data") or body for body in bodies]
    texts = [part["content"] for body in bodies for part in walk(body.get("components") or []) if "content" in part]
    assert any("everyone" in text for text in texts)
    assert [text for text in texts if LIVE.search(text)] == []
    assert not any(body.get("allowed_mentions", {}).get("parse") for body in bodies)


@pytest.fixture
def pair(club):
    club.people[:2] = [club.member(f"user{number}", nick=name) for number, name in enumerate(NAMES)]
    return club.people[:2]


@pytest.mark.parametrize("game", CATALOG)
async def test_names_of_players_and_of_an_owners_cards(club, pair, game, monkeypatch):
    async def think_here(job):
        return job()

    monkeypatch.setattr(club.bot.host.hinter, "run", think_here)
    club.bot.host.corrections = {game: Components.of(renamed(CATALOG[game].components.data()))}
    await club.begin(2, game=game)
    assert "@everyone" in club.thread.name
    assert "\u202e" not in club.thread.name
    table = await club.table()
    assert "would play" in (await club.slash(club.person_at(table, table.waiting[0]), "hint")).text
    for _ in range(25):
        table = await club.table()
        person = club.person_at(table, table.waiting[0])
        await club.use_a_control(person, await club.slash(person, "play"))
    for person in pair:
        for name in ("log", "plan", "nudge", "games", "privacy", "goals show", "game replay", "rules"):
            await club.slash(person, name)
    await club.slash(pair[0], "rules", topic="everyone")
    board = await club.slash(pair[0], "board", text=True)
    while not board.buttons.get("Next", {"disabled": True}).get("disabled"):
        await club.press(pair[0], board, "Next")
    await club.wait(days=2)
    await club.slash(pair[1], "game pause")
    await club.press(pair[1], await club.slash(pair[1], "game end"), "Vote to end it")
    await club.press(pair[0], await club.slash(pair[0], "game end"), "End the game")
    await club.slash(pair[0], "game rematch")
    check_all_sent(club)


async def test_a_refusal_that_names_who_was_first(club, pair):
    await club.begin(2, game="rush-md")
    await club.slash(pair[0], "play", move="bank heart; bank lung")
    refusal = (await club.slash(pair[1], "play", move="bank heart")).text
    assert re.search("everyone.* was first", refusal)
    await club.slash(pair[1], "play")
    check_all_sent(club)


async def test_whatever_is_typed_into_any_option(club, pair):
    await club.begin(2)
    needed = {
        "game": "clinic",
        "goal": "clinic/one-truck",
        "met": True,
        "entry": "1",
        "play": "1",
        "player": club.people[2],
        "words": "ten plays",
    }
    for command in club.bot.tree.walk_commands():
        options = getattr(command, "parameters", [])
        text_options = [option for option in options if option.type.name == "string" and not option.choices]
        for option in text_options:
            assert option.max_value <= 1000
            if command.name != "server":
                given = {other.name: needed.get(other.name) for other in options if other.required}
                await club.slash(pair[0], command.qualified_name, **given | {option.name: WORDS})
    assert "everyone" in (await club.slash(pair[0], "goals edit", entry="1", note=f"{WORDS}\n# x")).text
    await club.press(pair[0], await club.slash(pair[0], "goals show"), "As text, with entries")
    check_all_sent(club)


async def test_the_names_events_and_result_of_an_imported_file(club):
    red, text = club.people[0], f"{WORDS}\n# x"
    await club.begin(1, until="8-over")
    record = records.read_file(await (await club.slash(red, "game export")).handle.attachments[0].read())
    record.players = [NAMES[0]]
    record.result = replace(record.result, remark=text, lines=[[(text, 1)]])
    record.frames[-1].moves[-1].events = [Event(text), Event(text, 0), Event(text, heading=True), Event("{0} {9}")]
    replay = await club.slash(red, "game import", file=("game.json", records.write_file(record)))
    assert (await club.press(red, replay, "Last")).text.count("x.\u200bio") == 5
    record.game = WORDS
    assert "does not have" in (await club.slash(red, "game import", file=("a.json", records.write_file(record)))).text
    check_all_sent(club)


def test_a_leftward_name_keeps_its_own_order_and_notation_cannot_leave_its_backticks():
    assert bold("דנה לוי") == "**דנה לוי\u200e**"
    assert (code("take 1"), code("a` @here")) == ("`take 1`", "a\\` @\u200bhere")


def test_text_that_is_passed_as_harmless_has_nothing_to_escape(monkeypatch):
    random = Random(1)
    letters = [*printable, *"·×−→ש", "://", ". ", "ab/"]
    lines = ["".join(random.choices(letters, k=random.randint(1, 5))) for _ in range(20_000)]
    passed = [line for line in lines if markup._HARMLESS.fullmatch(line)]
    assert len(passed) > 1000
    monkeypatch.setattr(markup, "_HARMLESS", re.compile("(?!)"))
    assert [line for line in passed if markup.plain(line) != line] == []
