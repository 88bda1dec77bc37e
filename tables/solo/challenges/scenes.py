"""What a player sees of their try. It is made from their view, and is slow enough to belong off the event loop."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine import Result, Step, Topic
from engine.game import AnyState, AnyView, Scoreboard
from render.orders import all_pictures
from render.picture import Picture, Player
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.deals import SEAT, Deal
from tables.solo.challenges.tries import Try


class Scene(NamedTuple):
    challenge: Challenge
    game_title: str
    target: int
    revision: int
    practice: bool
    can_undo: bool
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
        return [picture for picture in self.pictures if picture.subject in self.step.subjects]


def _view_of(deal: Deal, state: AnyState) -> AnyView:
    view = deal.game.view(state, SEAT)
    return view if deal.challenge.weekly else deal.game.daily_view(view, deal.target)


def scene_of(attempt: Try, player: Player, path: str = "") -> Scene:
    deal, row = attempt
    game, state = deal.game, attempt.state()
    view = _view_of(deal, state)
    step = game.choices(view, path)
    scoreboard = game.scoreboard(view)
    if scoreboard and not deal.challenge.weekly:
        # A team's remark is about the rest of the game's own objective.
        scoreboard = replace(scoreboard, target=deal.target, remark="" if scoreboard.team else scoreboard.remark)
    return Scene(
        challenge=deal.challenge,
        game_title=game.title,
        target=deal.target,
        revision=row.revision,
        practice=row.practice,
        can_undo=bool(row.moves),
        names=[player.name],
        headline=game.headline(view),
        path=path,
        step=step,
        pictures=all_pictures(game, deal.components, view, [player], step.marks),
        scoreboard=scoreboard,
        result=game.result(state),
    )


def topics_of(attempt: Try, path: str) -> Sequence[Topic]:
    """Explain the rules of the step. A game with nothing to say on it gives its overview."""
    game = attempt.deal.game
    return game.explain(_view_of(attempt.deal, attempt.state()), path) or game.topics(attempt.deal.components)[:1]
