"""A newcomer takes the lessons through the real bot."""

import json
from collections import deque

import pytest

from bot.ui.panels.lesson import attempt_note
from engine import Event
from engine.lesson_positions import position_before
from engine.lessons import LEARNER
from games import CATALOG
from render.picture import Player
from tables.learning.courses import all_courses, base_course
from tables.learning.scenes import attempt

DICE = base_course(CATALOG["dice-hospital"])
FIRST_MOVE = next(number for number, step in enumerate(DICE.lesson.steps) if step.move)


def route(course, number):
    """Return the words to choose, click by click, that play a step's move."""
    game, step = course.game, course.lesson.steps[number]
    state = position_before(game, course.lesson, number)
    wanted, view = game.parse(state, LEARNER, step.move), game.view(state, LEARNER)
    queue, seen = deque([(step.path, [])]), {step.path}
    while True:
        path, clicks = queue.popleft()
        shown = game.choices(view, path)
        for menu in shown.menus:
            ticked = [choice.move for choice in menu.choices if f" {choice.move} " in f"{step.move} "]
            if menu.pick > 1 and step.move.startswith(menu.lead) and ticked:
                return [*clicks, ticked]
        for choice in [*shown.finish, *(choice for menu in shown.menus if menu.pick == 1 for choice in menu.choices)]:
            if choice.move and game.parse(state, LEARNER, choice.move) == wanted:
                return [*clicks, [choice.move]]
            if not choice.move and choice.opens not in seen:
                seen.add(choice.opens)
                queue.append((choice.opens, [*clicks, [f">{choice.opens}"]]))


async def choose(club, person, card, words):
    for label, button in card.buttons.items():
        if [button["custom_id"].split(":", 5)[5]] == words:
            return await club.press(person, card, label)
    for title, select in card.selects.items():
        values = {option["value"].partition(":")[2]: option["value"] for option in reversed(select["options"])}
        if set(words) <= set(values):
            return await club.pick(person, card, title, *(values[word] for word in words))
    pytest.fail(f"The card does not offer {words}: {card.text}")


async def take_steps(club, person, card, course, numbers):
    for number in numbers:
        assert f"step {number + 1} of {len(course.lesson.steps)}" in card.text
        assert card.private
        assert card.pictures
        if not course.lesson.steps[number].move:
            card = await club.press(person, card, "Next")
            continue
        for words in route(course, number):
            card = await choose(club, person, card, words)
    return card


@pytest.mark.parametrize("game", [game for game in CATALOG.values() if game.lessons], ids=lambda game: game.key)
async def test_a_lesson_is_clicked_through_and_leads_to_an_easy_game(club, game):
    red, course = club.people[0], base_course(game)
    stats = (await club.slash(red, "stats")).text
    card = await club.press(red, await club.slash(red, "learn"), f"Learn {game.title}")
    card = await take_steps(club, red, card, course, range(len(course.lesson.steps)))
    assert (await club.slash(red, "stats")).text == stats
    assert club.posts(club.channel) == []
    # The computer need not move, and starting its worker takes seconds.
    club.bot.host.on_computer = lambda table_id: None
    await club.press(red, card, "Start an easy game")
    table = await club.table(club.channel.threads[-1])
    assert (table.row.game, table.row.status, table.users) == (game.key, "playing", [red.id])
    assert game.first_game.items() <= table.options.items()
    assert {seat.computer for seat in table.seats} <= {"", "easy"}


async def test_a_lesson_in_a_dm_is_left_resumed_and_restarted_across_a_restart_of_the_bot(club):
    red = club.people[0].user
    old = await club.slash(red, "learn", game="dice-hospital")
    card = await take_steps(club, red, await club.slash(red, "learn", game="dice-hospital"), DICE, range(2))
    card = await club.press(red, card, "Leave")
    await club.restart()
    card = await club.press(red, card, "Resume Dice Hospital")
    assert "step 3 of" in card.text
    old = await (choose(club, red, old, route(DICE, 0)[0]) if FIRST_MOVE == 0 else club.press(red, old, "Next"))
    assert "step 3 of" in old.text
    assert "step 1 of" in (await club.press(red, card, "Restart")).text
    assert "step 1 of" in (await club.slash(red, "learn", game="dice-hospital")).text


async def test_another_legal_move_gets_a_word_and_another_try(club):
    red = club.people[0]
    card = await take_steps(club, red, await club.slash(red, "learn", game="dice-hospital"), DICE, range(FIRST_MOVE))
    state, step = position_before(*DICE, FIRST_MOVE), DICE.lesson.steps[FIRST_MOVE]
    menus = DICE.game.choices(DICE.game.view(state, LEARNER), step.path).menus
    other = next(choice for menu in menus for choice in menu.choices if choice.move not in ("", step.move))
    card = await choose(club, red, card, [other.move])
    assert "Try again" in card.text
    assert f"step {FIRST_MOVE + 1} of" in card.text
    assert f"step {FIRST_MOVE + 2} of" in (await club.press(red, card, "Show me")).text


def test_another_move_never_tells_what_it_would_roll_or_reveal(monkeypatch):
    state, step = position_before(*DICE, FIRST_MOVE), DICE.lesson.steps[FIRST_MOVE]
    other = next(str(move) for move in DICE.game.moves(state, LEARNER) if move != DICE.game.parse(state, 0, step.move))
    real_apply = type(DICE.game).apply

    def apply_and_roll(game, state, seat, move):
        if str(move) != other or seat != LEARNER or game.phase(state) != phase:
            return real_apply(game, state, seat, move)
        return [Event("reached for a die", seat), Event(f"rolled {state.chance.roll(range(1, 7))}", seat)]

    phase = DICE.game.phase(state)
    monkeypatch.setattr(type(DICE.game), "apply", apply_and_roll)
    assert attempt(DICE, FIRST_MOVE, Player("red"), other).deeds == ["reached for a die"]


def test_choosing_another_action_says_what_that_action_is_for():
    clinic = base_course(CATALOG["clinic"])
    number = next(number for number, step in enumerate(clinic.lesson.steps) if step.move == "choose build")
    last_line = attempt_note(attempt(clinic, number, Player("red"), "choose hire")).splitlines()[-1]
    assert last_line.startswith("-# Hire")
    assert "doctor" in last_line


async def test_privacy_shows_exports_and_deletes_progress(club):
    red = club.people[0]
    await take_steps(club, red, await club.slash(red, "learn", game="dice-hospital"), DICE, range(1))
    card = await club.slash(red, "privacy")
    assert "**Lessons:** 1" in card.text
    exported = json.loads(await (await club.press(red, card, "Export")).handle.attachments[0].read())
    assert exported["lessons"] == [{"game": "dice-hospital", "lesson": "dice-hospital", "steps_done": 1}]
    await club.press(red, await club.press(red, card, "Delete…"), "Delete my data")
    assert "Nothing." in (await club.slash(red, "privacy")).text


async def test_an_expansions_lesson_is_offered_in_the_lobby_and_once_on_each_players_panel(club):
    red, blue, watcher, *_ = club.people
    lobby = await club.slash(red, "game new", game="clinic", options="statues")
    assert [label for label in lobby.buttons if "Learn" in label] == ["Learn", "Learn Statues"]
    await club.press(blue, lobby, "Join")
    await club.press(red, lobby, "Start")
    club.thread = club.channel.threads[-1]
    assert "Learn Statues" not in (await club.take_turn(watcher)).buttons
    assert "Learn Statues · step 1" in (await club.press(red, await club.take_turn(red), "Learn Statues")).text
    assert "Learn Statues" not in (await club.take_turn(red)).buttons
    assert "Learn Statues" in (await club.slash(blue, "play")).buttons


def test_no_two_lessons_share_a_number():
    numbers = [course.number for course in all_courses()]
    assert len(set(numbers)) == len(numbers)
