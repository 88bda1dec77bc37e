"""Shows how typed times are read: in autocomplete while they are typed, and as a question if they are unclear."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Self

import msgspec
from msgspec import Struct

from bot.client import Interaction
from bot.commands.handling.answering import acknowledge
from bot.commands.handling.options import Suggestions, labelled_suggestions
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import show
from bot.ui.text import code, plain
from engine.wording import listed
from tables.durations import spoken
from tables.parsing.readings import Unclear
from tables.parsing.typed_times import read_pace
from tables.refusals import Refused

PACE_EXAMPLES = ("12 hours", "1 day", "2 days", "1 week")


class Request(Struct, array_like=True, omit_defaults=True):
    """A request holds a command's options, so that the button that answers a question can carry them all.

    Posted buttons give the fields by position, so a new field goes last and has a default.
    """

    @classmethod
    def carried_by(cls, signal: Signal) -> Self:
        return msgspec.json.decode(signal.word, type=cls)

    def answered(self, option: str, text: str) -> str:
        """Return the word of a button that sends the request again, with this text in that option."""
        return msgspec.json.encode(msgspec.structs.replace(self, **{option: text})).decode()


@asynccontextmanager
async def asking(interaction: Interaction, signal: Signal, request: Request) -> AsyncIterator[None]:
    """Reply with a question if the block finds an option unclear. This goes outside any session."""
    try:
        yield
    except Unclear as question:
        if not interaction.response.is_done():
            await acknowledge(interaction)
        await show(interaction, _question_card(question, signal, request))


def _question_card(question: Unclear, signal: Signal, request: Request) -> Card:
    buttons = [
        Button(label, signal.with_word(request.answered(question.option, text))) for label, text in question.readings
    ]
    if not all(button.signal.fits_a_control for button in buttons):
        texts = listed((code(reading.text) for reading in question.readings), "or")
        return Card(plain(str(question)), f"Nothing has changed. Send the command again with {texts}.")
    card = Card(f"{plain(str(question))} Type it more fully, or press what you mean.", "-# Nothing has changed yet.")
    card.buttons(*buttons)
    return card


def reading_suggestions(typed: str, describe: Callable[[str], str], examples: Sequence[str]) -> Suggestions:
    """Suggest how the text is read, or each way that it might be, or say why it cannot be."""
    if not typed.strip():
        return labelled_suggestions((example, example) for example in examples)
    try:
        return labelled_suggestions([(describe(typed), typed)])
    except Unclear as question:
        return labelled_suggestions(question.readings)
    except Refused as refusal:
        return labelled_suggestions([(str(refusal), typed)])


async def suggest_paces(interaction: Interaction, typed: str) -> Suggestions:
    return reading_suggestions(typed, lambda text: spoken(read_pace(text)), PACE_EXAMPLES)
