"""Clinic's lessons, with their words and the positions that they reach."""

from engine.lesson_positions import position_before
from tests.games.clinic.site import GAME

LESSONS = {lesson.key: lesson for lesson in GAME.lessons}


def words_of(key):
    return " ".join([*(step.text for step in LESSONS[key].steps), LESSONS[key].closing])


def position(key, steps_before_the_end=0):
    state = position_before(GAME, LESSONS[key], len(LESSONS[key].steps) - steps_before_the_end)
    return state, state.clinics[0]
