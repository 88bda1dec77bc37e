"""Every lesson is played on the real engine and through the real panel, so that a rules change cannot strand it."""

from collections import deque
from itertools import combinations

import pytest

from engine.lesson_positions import play_step, position_before
from engine.lessons import LEARNER, MOST_WORDS
from games import CATALOG

MOST_CLICKS = 25
LESSONS = [pytest.param(game, lesson, id=lesson.key) for game in CATALOG.values() for lesson in game.lessons]
every_lesson = pytest.mark.parametrize(("game", "lesson"), LESSONS)


def notations(step):
    for menu in step.menus:
        if menu.pick == 1:
            yield from (choice.move for choice in menu.choices if choice.move)
            continue
        for size in range(menu.fewest or menu.pick, menu.pick + 1):
            for ticked in combinations(menu.choices, size):
                yield " ".join([menu.lead, *(choice.move for choice in ticked)])
    yield from (choice.move for choice in step.finish if choice.move)


def clicks_to(game, state, lesson_step):
    """Count the fewest clicks that play the step's move, from the path that the panel opens at."""
    if not lesson_step.move:
        return 1
    wanted, view = game.parse(state, LEARNER, lesson_step.move), game.view(state, LEARNER)
    queue, seen = deque([(lesson_step.path, 1)]), {lesson_step.path}
    while queue:
        path, clicks = queue.popleft()
        step = game.choices(view, path)
        if any(game.parse(state, LEARNER, notation) == wanted for notation in notations(step)):
            return clicks
        for choice in [*step.finish, *(choice for menu in step.menus for choice in menu.choices)]:
            if choice.opens and choice.opens not in seen:
                seen.add(choice.opens)
                queue.append((choice.opens, clicks + 1))
    pytest.fail(f"The panel does not offer {lesson_step.move}.")


@every_lesson
def test_the_learner_can_click_through_a_lesson(game, lesson):
    state, clicks = position_before(game, lesson, 0), 0
    for step in lesson.steps:
        clicks += clicks_to(game, state, step)
        play_step(game, state, step)
    assert clicks <= MOST_CLICKS
    assert any(step.move for step in lesson.steps)


@every_lesson
def test_a_lesson_says_little_at_a_time(game, lesson):
    texts = [*(step.text for step in lesson.steps), lesson.closing]
    assert [text for text in texts if not 0 < len(text.split()) <= MOST_WORDS] == []


@every_lesson
def test_a_base_lesson_ends_in_points_and_an_expansions_is_short(game, lesson):
    if lesson.teaches:
        assert 2 <= len(lesson.steps) <= 5
        assert set(lesson.teaches) <= {option.name for option in game.options}
        return
    assert (lesson.key, lesson) == (game.key, game.lessons[0])
    first, last = (game.view(position_before(game, lesson, number), LEARNER) for number in (0, len(lesson.steps)))
    assert game.scoreboard(last).scores[LEARNER] > game.scoreboard(first).scores[LEARNER]
