"""Playing a lesson's moves on the real engine."""

from engine.events import Event
from engine.game import Game, Move, State, View
from engine.lessons import LEARNER, Lesson, LessonStep, ScriptedMove


def position_before(game: Game[State, View, Move], lesson: Lesson, step_number: int) -> State:
    """Return the state in which that step is shown. One past the last step gives the closing position."""
    state = game.start(lesson.seats, lesson.options, lesson.seed)
    _play_script(game, state, lesson.prelude)
    for step in lesson.steps[:step_number]:
        play_step(game, state, step)
    return state


def play_step(game: Game[State, View, Move], state: State, step: LessonStep) -> list[Event]:
    """Play the learner's move, and the moves that follow it."""
    if step.move:
        return _play_script(game, state, (ScriptedMove(LEARNER, step.move), *step.then))
    return _play_script(game, state, step.then)


def _play_script(game: Game[State, View, Move], state: State, script: tuple[ScriptedMove, ...]) -> list[Event]:
    events = []
    for scripted in script:
        events += game.apply(state, scripted.seat, game.parse(state, scripted.seat, scripted.move))
    return events
