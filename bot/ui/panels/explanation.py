"""What the ? button shows."""

from collections.abc import Sequence

from bot.ui.text import bold, plain
from engine.game import Topic


def explanation_lines(topics: Sequence[Topic]) -> list[str]:
    return [f"{bold(topic.title)}\n{plain(topic.text)}" for topic in topics]
