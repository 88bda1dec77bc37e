"""The cards of /challenge that hold nothing of a deal: its menu, a shared result, the board and the daily post."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.text import bold, channel_mentions, moment, plain
from engine.wording import count, signed
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.servers import Board, Place, ServerSettings
from tables.solo.challenges.standings import Standing

JOIN, LEAVE = "join", "leave"
POST_HERE, STOP_POSTING = "here", "stop"


def challenge_button(label: str = "Daily challenge", style: ButtonStyle = ButtonStyle.secondary) -> Button:
    """Return a button that opens the menu in a new private message, wherever the button is."""
    return Button(label, Signal("challenge"), style)


def challenge_name(challenge: Challenge) -> str:
    day = challenge.first_day
    if challenge.weekly:
        return f"Weekly challenge, from {day.day} {day:%b}"
    return f"Daily challenge, {day.day} {day:%b}"


def number(score: int) -> str:
    return signed(score).removeprefix("+")


def score_line(challenge: Challenge, score: int, target: int) -> str:
    if challenge.weekly:
        return f"{'🏆' if score >= target else '🏁'} **{number(score)}**, to the hard computer's {number(target)}"
    if score >= target:
        return f"✅ Solved: **{number(score)}** of {number(target)}"
    return f"❌ {target - score} short: **{number(score)}** of {number(target)}"


def first_try_lines(standing: Standing) -> list[str]:
    lines = []
    if standing.score is not None and standing.target is not None:
        lines.append(score_line(standing.challenge, standing.score, standing.target))
    return [*lines, streak_line(standing)]


def streak_line(standing: Standing) -> str:
    return f"🔥 Streak: {_streak(standing)}" if standing.streak else ""


def _streak(standing: Standing) -> str:
    return count(standing.streak, "week" if standing.challenge.weekly else "day")


def menu_card(standings: Sequence[Standing], server: ServerSettings | None, manages_server: bool) -> Card:
    card = Card(
        "## Challenges",
        "Everyone gets the same deal, and only your first try counts.",
        "-# `/hint` is off. The panel still suggests moves, which may not be the best.",
    )
    for standing in standings:
        _add_challenge(card, standing)
    buttons = [Button("Learn a game", Signal("learn"))]
    if server:
        buttons.insert(0, Button("Server board", Signal("challenge-scores")))
    card.buttons(*buttons)
    if server and manages_server:
        _add_posting(card, server)
    return card


def _add_challenge(card: Card, standing: Standing) -> None:
    challenge = standing.challenge
    if challenge.weekly:
        when, what = "This week", "A whole solo game"
    else:
        when, what = "Today", "One round, with a score to make"
    lines = [f"### {when}: {plain(standing.game.title)}", *first_try_lines(standing)]
    if standing.practice and standing.score is None:
        lines.append("You began this before deleting your data, so it is only practice now.")
    card.text(*lines, f"-# {what}. The next is {moment(challenge.next.opens_at, 'R')}.")

    kind = "weekly" if challenge.weekly else "daily"
    signal = Signal("challenge-begin", challenge.id)
    if standing.score is not None:
        card.buttons(Button(f"Open the {kind}", signal))
    else:
        card.buttons(Button(f"{'Resume' if standing.begun else 'Play'} the {kind}", signal, ButtonStyle.success))


def _add_posting(card: Card, server: ServerSettings) -> None:
    here = Button("Post daily here", Signal("challenge-post", word=POST_HERE))
    if server.channel_id is None:
        card.buttons(here)
    else:
        card.text(f"-# The challenge is posted daily in {channel_mentions([server.channel_id])}.")
        card.buttons(here, Button("Stop posting", Signal("challenge-post", word=STOP_POSTING)))


def shared_card(standing: Standing, name: str) -> Card:
    card = Card(
        f"{bold(name)} played {plain(standing.game.title)}",
        *first_try_lines(standing),
        f"-# {challenge_name(standing.challenge)}",
    )
    card.buttons(challenge_button("Play the challenge", ButtonStyle.primary))
    return card


def daily_post_card(challenge: Challenge) -> Card:
    card = Card(
        f"### {challenge_name(challenge)}: {plain(challenge.game.title)}",
        "One round, with a score to make, in under five minutes. Only you see your try.",
    )
    card.buttons(challenge_button("Play", ButtonStyle.success), Button("Server board", Signal("challenge-scores")))
    return card


def board_card(boards: Sequence[Board], names: Mapping[int, str], on_board: bool) -> Card:
    card = Card("## Server board", "-# It lists the first tries of those who choose to be on it.")
    for board in boards:
        lines = [_place_line(place, names.get(place.user_id, "Someone")) for place in board.places]
        if board.players > len(lines):
            lines.append(f"-# {board.players} have played.")
        card.text(f"### {challenge_name(board.challenge)}", *(lines or ["Nobody yet."]))
    if on_board:
        card.buttons(Button("Take me off", Signal("challenge-listed", word=LEAVE)))
    else:
        card.buttons(Button("Put me on the board", Signal("challenge-listed", word=JOIN), ButtonStyle.primary))
    return card


def _place_line(place: Place, name: str) -> str:
    standing = place.standing
    assert standing.score is not None, "a board lists only finished tries"
    line = f"{place.rank}\\. {bold(name)}: {number(standing.score)}"
    if standing.target is not None and standing.score >= standing.target:
        line += " 🏆" if standing.challenge.weekly else " ✅"
    if standing.streak > 1:
        line += f" · 🔥 {_streak(standing)}"
    return line
