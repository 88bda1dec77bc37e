"""The private cards of a try: the real panel's steps, the result, and the computer's line."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.card import GOLD, Card
from bot.ui.challenges.cards import challenge_name, first_try_lines, number, score_line, streak_line
from bot.ui.controls import Button, Signal
from bot.ui.paging import add_picture_page, text_page
from bot.ui.panels.explanation import explanation_lines
from bot.ui.panels.panel import MOST_WORDS, news_note
from bot.ui.panels.step import PATH_PREFIX, StepSignals, add_step, prompt_line
from bot.ui.results.scoreboard import standing_line
from bot.ui.text import capitalized, plain, story
from engine import Event, Result, Topic
from engine.wording import signed
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.deals import SEAT
from tables.solo.challenges.scenes import Scene
from tables.solo.challenges.standings import Standing
from tables.solo.challenges.tries import Played

_MOST_NEWS = 2


def dealing_card(challenge: Challenge) -> Card:
    return Card(f"-# {challenge_name(challenge)}", "You are the first here. The computer players are setting it up…")


def task_note(scene: Scene) -> str:
    """Say what the player is to do, when they open their try."""
    if scene.challenge.weekly:
        return f"Play a whole game. The hard computer scored **{number(scene.target)}** on this deal."
    return f"Play the last round, and end with at least **{number(scene.target)}**. **Board** shows everything."


def move_note(played: Played) -> str:
    """Confirm a move, and say what followed from it."""
    if not played.news:
        return news_note(played.deeds, None)
    news = [f"-# • {plain(capitalized(line))}" for line in played.news[:_MOST_NEWS]]
    return "\n".join(filter(None, [news_note(played.deeds[-1:], None), *news]))


async def step_card(scene: Scene, note: str = "", page: int = 0) -> Card:
    """Draw a step under the note, whose markup tells what happened."""
    standing = standing_line(scene.scoreboard, scene.names, SEAT)
    title = _title_line(scene)
    if not scene.path:
        title += f" · {plain(scene.headline)}"
    card = Card(title, note, standing, prompt_line(scene.step, scene.names), accent=GOLD)
    await card.pictures(scene.step_pictures)
    signals = StepSignals(
        choose=lambda word: _signal(scene, "solve", word),
        turn_to=lambda number: _signal(scene, "solve-page", f"{number} {scene.path}"),
    )
    buttons = add_step(card, scene.step, scene.names, signals, page, note)
    if scene.path:
        buttons.append(Button("Back", _signal(scene, "solve", PATH_PREFIX)))
    elif scene.can_undo:
        buttons.append(Button("Undo", _signal(scene, "solve-undo")))
    if scene.practice and not scene.path:
        buttons.append(Button("Restart", _signal(scene, "solve-restart")))
        buttons.append(Button("Computer's line", Signal("challenge-line", scene.challenge.id, word="0")))
    buttons.append(Button("Board", _signal(scene, "solve-board")))
    card.buttons(*buttons, Button("?", _signal(scene, "solve-why", scene.path)))
    if card.words > MOST_WORDS:
        # The picture tells where the game is, and the first step has shown the score.
        card.replace_line(title, _title_line(scene))
        if scene.path:
            card.replace_line(standing)
    return card


async def explanation_card(scene: Scene, topics: Sequence[Topic]) -> Card:
    card = Card(_title_line(scene), prompt_line(scene.step, scene.names))
    await card.pictures(scene.step_pictures)
    card.text(*explanation_lines(topics))
    card.buttons(Button("Back", _signal(scene, "solve", PATH_PREFIX + scene.path), ButtonStyle.primary))
    return card


async def whole_board_card(scene: Scene, page: int) -> Card:
    card = Card(_title_line(scene))
    more = await add_picture_page(card, scene.board_pictures, _signal(scene, "solve-board"), page)
    card.buttons(Button("Back", _signal(scene, "solve", PATH_PREFIX), ButtonStyle.primary), *more)
    return card


def result_card(scene: Scene, result: Result, standing: Standing, offers_board: bool) -> Card:
    challenge = scene.challenge
    card = Card(_title_line(scene), f"### {score_line(challenge, result.scores[SEAT], scene.target)}")
    if challenge.weekly:
        card.text(plain(result.remark))
    card.text(*(f"• {plain(source)}: {signed(points)}" for source, points in result.lines[SEAT]))
    if scene.practice:
        card.text("-# Practice does not count.")
        if standing.score is not None:
            card.text("**Your first try**", *first_try_lines(standing))
    else:
        card.text(streak_line(standing))

    buttons = [Button("Computer's line", Signal("challenge-line", challenge.id, word="0"), ButtonStyle.primary)]
    if standing.score is not None:
        buttons.append(Button("Share", Signal("challenge-share", challenge.id), ButtonStyle.success))
    buttons.append(Button("Try again", _signal(scene, "solve-restart")))
    if offers_board:
        buttons.append(Button("Server board", Signal("challenge-scores")))
    card.buttons(*buttons, Button("Challenges", Signal("challenge-menu")), columns=2)
    return card


def line_card(challenge: Challenge, line: Sequence[Event], page: int) -> Card:
    signal = Signal("challenge-line", challenge.id)
    card, buttons = text_page(signal, challenge_name(challenge), story(line, ["The computer"]), page)
    card.buttons(*buttons, Button("Back", Signal("challenge-begin", challenge.id), ButtonStyle.primary))
    return card


def _signal(scene: Scene, action: str, word: str = "") -> Signal:
    """A try's controls carry the challenge's id in place of a table's. They act on the try of whoever uses them."""
    return Signal(action, scene.challenge.id, scene.revision, word)


def _title_line(scene: Scene) -> str:
    kind = "Weekly" if scene.challenge.weekly else "Daily"
    return f"-# {kind} {plain(scene.game_title)}" + (" · practice" if scene.practice else "")
