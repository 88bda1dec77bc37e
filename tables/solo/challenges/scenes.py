"""What a player sees of their try. It is made from their view, and is slow enough to belong off the event loop."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine import Result, Step, Topic
from engine.game import Scoreboard
from render import ARTISTS
from render.picture import Picture, Player
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.deals import SEAT
from tables.solo.challenges.tries import Try


class Scene(NamedTuple):
    challenge: Challenge
    game_title: str
    target: int
    revision: int
    practice: bool
    can_undo: bool
    is_set_position: bool
    """This is the first step of a daily, whose player has not seen how the position came about."""
    has_other_target: bool
    """The game has a target of its own, which its pictures may show, and which a daily does not go by."""
    names: list[str]
    headline: str
    path: str
    step: Step
    pictures: list[Picture]
    """These are all that the game draws, of which a step shows a few."""
    scoreboard: Scoreboard | None
    result: Result | None

    @property
    def board_pictures(self) -> list[Picture]:
        return [picture for picture in self.pictures if picture.on_board]

    @property
    def step_pictures(self) -> list[Picture]:
        if self.is_set_position:
            return self.board_pictures
        return [picture for picture in self.pictures if picture.subject in self.step.subjects]


def scene_of(attempt: Try, player: Player, path: str = "") -> Scene:
    deal, row = attempt
    game, state = deal.game, attempt.state()
    view = game.view(state, SEAT)
    step = game.choices(view, path)
    scoreboard = game.scoreboard(view)
    is_daily = not deal.challenge.weekly
    has_other_target = False
    if scoreboard and is_daily:
        has_other_target = scoreboard.target not in (None, deal.target)
        # A team's remark is about the rest of the game's own objective.
        scoreboard = replace(scoreboard, target=deal.target, remark="" if scoreboard.team else scoreboard.remark)
    return Scene(
        challenge=deal.challenge,
        game_title=game.title,
        target=deal.target,
        revision=row.revision,
        practice=row.practice,
        can_undo=bool(row.moves),
        is_set_position=is_daily and not path and row.state == deal.row.state,
        has_other_target=has_other_target,
        names=[player.name],
        headline=game.headline(view),
        path=path,
        step=step,
        pictures=list(ARTISTS[game.key](view, [player], dict(step.marks))),
        scoreboard=scoreboard,
        result=game.result(state),
    )


def topics_of(attempt: Try, path: str) -> Sequence[Topic]:
    """Explain the rules of the step. A game with nothing to say on it gives its overview."""
    game = attempt.deal.game
    return game.explain(game.view(attempt.state(), SEAT), path) or game.topics(attempt.deal.components)[:1]
