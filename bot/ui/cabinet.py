"""The cards of the goal cabinet: all the games, one game, one goal, and the player's own goals."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui import limits
from bot.ui.card import GOLD, Card
from bot.ui.challenges.cards import challenge_button
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.text import bold, capitalized, one_line, plain
from engine.wording import count
from render.cabinet.exhibits import Display, Trophy, trophy_state
from storage.solo.goal_entries import EntryRow
from tables.solo.goals.cabinet import Cabinet
from tables.solo.goals.entries import goal_of
from tables.solo.goals.own import READY_MADE, OwnGoal
from tables.solo.goals.suggestions import Suggestion

_OWN_GOALS_SHOWN = 3
_AS_TEXT = Button("As text, with entries", Signal("goals-open", word="0"))


def _back(game: str = "") -> Button:
    return Button("Back", Signal("cabinet", word=game))


def _try_it(game: str, aim: str) -> Button:
    return Button("Try it", Signal("try", word=f"{game}/{aim}"), ButtonStyle.success)


def _add_suggestion(card: Card, cabinet: Cabinet, suggestion: Suggestion) -> None:
    display = cabinet.display_of(suggestion.game)
    card.text(f"**Try next in {plain(display.title)}:** {plain(suggestion.title)}. {plain(suggestion.why)}")
    buttons = [_try_it(suggestion.game, suggestion.aim)]
    if not display.scores.plays:
        buttons.append(Button("Learn first", Signal("learn")))
    card.buttons(*buttons)


async def shared_card(name: str, cabinet: Cabinet) -> Card:
    """Return the card for everyone, which has no notes and none of the player's own goals."""
    card = Card(f"### {bold(name)}'s solitaire record", accent=GOLD)
    tried = [display.key for display in cabinet.displays if any(trophy.attempts for trophy in display.trophies)]
    await card.pictures([cabinet.overview(), *map(cabinet.picture_of, tried)])
    return card


async def overview_card(cabinet: Cabinet, own_goals: Sequence[OwnGoal]) -> Card:
    card = Card(accent=GOLD)
    await card.pictures([cabinet.overview()])
    if suggestion := next(iter(cabinet.suggestions.values()), None):
        _add_suggestion(card, cabinet, suggestion)
    else:
        card.text("You have won every medal, and met every goal that can be played here.")
    card.text(*_own_goals_summary(own_goals), "-# Open a game for its goals:")
    card.buttons(
        *(Button(each.title, Signal("cabinet", word=each.key), ButtonStyle.primary) for each in cabinet.displays)
    )
    _add_replays(card, cabinet.replayable)
    card.buttons(
        Button("My own goals", Signal("own-goals")),
        Button("My plays", Signal("plays-open")),
        challenge_button(),
        _AS_TEXT,
    )
    return card


def _own_goals_summary(goals: Sequence[OwnGoal]) -> list[str]:
    """List a few goals that are met and a few that are not, and count any others."""
    met = [goal for goal in goals if goal.met]
    unmet = [goal for goal in goals if not goal.met]
    lines = [_own_goal_line(goal) for goal in met[-_OWN_GOALS_SHOWN:] + unmet[:_OWN_GOALS_SHOWN]]
    if len(lines) < len(goals):
        lines.append(f"-# You have met {len(met)} of {len(goals)}. **My own goals** has them all.")
    return lines


def _add_replays(card: Card, entries: Sequence[EntryRow]) -> None:
    """Offer the latest games that met a goal here, as many as one select holds."""
    replays = []
    for entry in reversed(entries):
        if entry.met:
            parts = (entry.day, count(entry.score or 0, "point"), entry.difficulty.replace("-", " "))
            replays.append(SelectEntry(goal_of(entry).title, str(entry.table_id), " · ".join(filter(None, parts))))
    card.select("Replay a verified goal", Signal("replay-table"), replays[: limits.SELECT_OPTIONS])


def _goal_entry(trophy: Trophy) -> SelectEntry:
    goal = trophy.goal
    if trophy.met:
        return SelectEntry(f"✓ {goal.title}", goal.key, capitalized(trophy_state(trophy)))
    if trophy.closest:
        return SelectEntry(goal.title, goal.key, f"Closest: {trophy.closest}")
    return SelectEntry(goal.title, goal.key, goal.group if goal.judged else f"{goal.group}, on a real table")


def _add_goal_select(card: Card, display: Display, title: str) -> None:
    card.select(title, Signal("goal", word=display.key), [_goal_entry(trophy) for trophy in display.trophies])


def _real_table_lines(display: Display) -> list[str]:
    """Explain the goals that cannot be played here, whose titles name things that the player has never seen."""
    goals = [trophy.goal for trophy in display.trophies if not trophy.goal.judged]
    if not goals:
        return []
    lines = [
        f"-# The {count(len(goals), 'goal')} with a small table name pieces from other extensions, which cannot be "
        "played here. If you own those boxes, you can record them."
    ]
    return lines + [f"-# {plain(goal.title)} · {plain(goal.about)}" for goal in goals if goal.about]


async def game_card(cabinet: Cabinet, game: str) -> Card:
    card = Card(accent=GOLD)
    await card.pictures([cabinet.picture_of(game)])
    card.text(*_real_table_lines(cabinet.display_of(game)))
    if suggestion := cabinet.suggestions.get(game):
        _add_suggestion(card, cabinet, suggestion)
    _add_goal_select(card, cabinet.display_of(game), "Choose a goal")
    card.buttons(_back(), _AS_TEXT)
    return card


def goal_card(cabinet: Cabinet, game: str, key: str) -> Card:
    display, trophy = cabinet.display_of(game), cabinet.trophy_of(game, key)
    goal = trophy.goal
    whose = "Our goal, not the publisher's" if goal.ours else "A printed goal"
    card = Card(f"### {plain(goal.title)}", f"-# {plain(display.title)} · {plain(goal.group)} · {whose}", accent=GOLD)
    card.text(
        plain(goal.about), plain(f"{capitalized(trophy_state(trophy))}.") if trophy.attempts else "Not tried yet."
    )
    if goal.judged:
        card.buttons(_try_it(game, key), _back(game))
    else:
        card.text(
            f"This needs the {plain(goal.group)}, a separate box whose rules we lack, so play it on a real table. "
            "`/goals log` also takes a score."
        )
        card.buttons(Button("I met it today", Signal("goal-met", word=f"{game}/{key}")), _back(game))
    _add_goal_select(card, display, "Another goal")
    return card


def _own_goal_line(goal: OwnGoal) -> str:
    return f"{'✅' if goal.met else '⬜'} {plain(one_line(goal.row.words))}: {plain(goal.progress)}"


def goals_met_card(goals: Sequence[OwnGoal]) -> Card:
    heading = "You met your goal" if len(goals) == 1 else f"You met {len(goals)} of your goals"
    card = Card(f"### {heading}", *map(_own_goal_line, goals), accent=GOLD)
    card.buttons(Button("My own goals", Signal("own-goals")))
    return card


def _own_goal_entry(goal: OwnGoal, word: str, detail: str) -> SelectEntry:
    return SelectEntry(one_line(goal.row.words) or "A goal", word, detail)


def own_goals_card(goals: Sequence[OwnGoal], note: str = "") -> Card:
    card = Card("### My own goals", note, accent=GOLD)
    card.text(
        *(f"{_own_goal_line(goal)} ({plain(goal.scope)})" if goal.scope else _own_goal_line(goal) for goal in goals)
    )
    card.text("-# `/goals add` takes “ten plays this year” or “beat 60”, which your log judges, or any words to tick.")
    ticks = []
    for goal in goals:
        if not goal.is_judged:
            verb = "untick" if goal.met else "tick"
            ticks.append(_own_goal_entry(goal, f"{verb} {goal.row.id}", capitalized(verb)))
    card.select("Tick or untick a goal", Signal("own-goal-tick"), ticks)
    card.select("Add a ready-made goal", Signal("own-goal-pick"), [SelectEntry(words, words) for words in READY_MADE])
    removals = [_own_goal_entry(goal, str(goal.row.id), goal.scope) for goal in goals]
    card.select("Remove a goal", Signal("own-goal-remove"), removals)
    card.buttons(_back())
    return card
