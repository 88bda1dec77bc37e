"""Solitaire goals that are made of counts: choosing one, judging it, and showing how it stands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.choices import Step
from engine.game import Goal, Progress, Result, Topic
from engine.options import Option
from engine.round_reports import Condition

GOAL = "goal"
NO_GOAL = "none"


def goal_option(goals: Sequence[Goal]) -> Option:
    return Option(
        GOAL,
        "Goal",
        "Solo: one of our goals to try for. It switches on what it needs.",
        (NO_GOAL, *(goal.key for goal in goals)),
        NO_GOAL,
        seats=(1,),
        labels=(NO_GOAL, *(goal.title for goal in goals)),
    )


def with_goal(goals: Sequence[Goal], options: Mapping[str, str], seats: int) -> dict[str, str]:
    """Put in play what the chosen goal needs, or drop the goal if the game is not solo."""
    goal = next((goal for goal in goals if goal.judged and goal.key == options.get(GOAL)), None)
    if goal is None:
        return dict(options)
    if seats > 1:
        return {**options, GOAL: NO_GOAL}
    return {**options, **dict.fromkeys(goal.needs, "on"), **dict(goal.settings)}


def goals_topic(goals: Sequence[Goal]) -> Topic:
    lines = ["These goals are ours, and run from easy to hard. A solo game judges the one that it was started with."]
    lines += [f"{goal.title}: {goal.about}" for goal in goals]
    return Topic("Solitaire goals", "Rules", "\n".join(lines))


def at_least(have: int, wanted: int, things: str, too_late: bool = False) -> Progress:
    """Return progress on a count that must be reached. With `too_late`, no more can be added to it."""
    words = f"{str(have).replace('-', '−')} of {wanted} {things}"
    met = have >= wanted
    return Progress(words, met, out_of_reach=too_late and not met, closeness=min(max(have, 0), wanted) / wanted)


def at_most(have: int, allowed: int, things: str) -> Progress:
    """Return progress on a count that never falls, and must stay within a limit."""
    met = have <= allowed
    words = f"{have} {things} ({allowed or 'none'} allowed)"
    return Progress(words, met, out_of_reach=not met, closeness=min(1, (allowed + 1) / (have + 1)))


def all_of(parts: Sequence[Progress], over: bool) -> Progress:
    """A goal is met if all of its parts hold when the game ends."""
    met = over and all(part.met for part in parts)
    closeness = 1.0
    # A product, so that keeping within a limit by doing nothing is not half way there.
    for part in parts:
        closeness *= part.closeness
    return Progress(
        ", ".join(part.words for part in parts),
        met,
        out_of_reach=not met and (over or any(part.out_of_reach for part in parts)),
        closeness=closeness,
    )


class Attempt(NamedTuple):
    """The goal that a game was started with, and how it stands."""

    goal: Goal
    progress: Progress

    @property
    def line(self) -> str:
        if self.progress.met:
            return f"Goal met: {self.progress.words}"
        if self.progress.out_of_reach:
            return f"Goal missed: {self.progress.words}"
        return f"Goal: {self.progress.words}"

    @property
    def topic(self) -> Topic:
        return Topic(f"Your goal: {self.goal.title}", "Rules", f"{self.goal.about} It is judged when the game ends.")

    def in_step(self, step: Step) -> Step:
        return replace(step, facts=(self.line, *step.facts))

    def condition(self, over: bool) -> Condition:
        """The last round's condition goes on the result card, which has room only for the verdict."""
        if not over:
            return Condition(self.line, met=False)
        return Condition("Goal met" if self.progress.met else "Goal missed", self.progress.met)

    def in_result(self, result: Result) -> Result:
        verdict = f"Goal {'met' if self.progress.met else 'not met'}: {self.goal.title}."
        return replace(
            result,
            remark=f"{result.remark} {verdict}".strip(),
            goals={self.goal.key: self.progress.met},
            progress={self.goal.key: self.progress},
        )
