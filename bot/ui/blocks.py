"""The blocks of a card, held as the JSON that Discord takes. discord.py's own items are slow to build."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from discord import ButtonStyle, ComponentType, ui

from bot.ui import limits

TEXT = ComponentType.text_display.value
ROW = ComponentType.action_row.value
GALLERY = ComponentType.media_gallery.value
FILE = ComponentType.file.value


class Media(TypedDict):
    url: str


class Component(TypedDict, total=False):
    """These are the fields that we use of Discord's components, its selects' options and its galleries' items."""

    type: int
    content: str
    components: list["Component"]
    accent_color: int
    # Pictures and files
    items: list["Component"]
    media: Media
    file: Media
    spoiler: bool
    description: str
    # Buttons and selects
    custom_id: str
    disabled: bool
    label: str
    style: int
    url: str
    placeholder: str
    options: list["Component"]
    min_values: int
    max_values: int
    required: bool
    value: str
    default: bool


def text(content: str) -> Component:
    return {"type": TEXT, "content": content}


def row(*controls: Component) -> Component:
    return {"type": ROW, "components": list(controls)}


def link(label: str, url: str) -> Component:
    style = ButtonStyle.link.value
    return {"type": ComponentType.button.value, "style": style, "disabled": False, "label": label, "url": url}


def picture(url: str, alt_text: str) -> Component:
    return {"media": {"url": url}, "spoiler": False, "description": alt_text}


def gallery(pictures: Iterable[Component]) -> Component:
    return {"type": GALLERY, "items": list(pictures)}


def file(url: str) -> Component:
    return {"type": FILE, "file": {"url": url}, "spoiler": False}


def texts_in(blocks: Iterable[Component]) -> list[Component]:
    return [block for block in blocks if block["type"] == TEXT]


def controls_in(blocks: Iterable[Component]) -> list[Component]:
    return [control for block in blocks if block["type"] == ROW for control in block["components"]]


def count(blocks: Sequence[Component]) -> int:
    """Return how many components a message of these blocks has, with the container around them."""
    return 1 + len(blocks) + len(controls_in(blocks))


class Layout(ui.LayoutView):
    """This hands blocks to discord.py, in one container. It only sends: a control's id says what a click means."""

    def __init__(self, blocks: Sequence[Component], accent: int) -> None:
        if count(blocks) > limits.COMPONENTS:
            raise ValueError(f"a message cannot hold {count(blocks)} components")
        super().__init__(timeout=None)
        self._container: Component = {
            "type": ComponentType.container.value,
            "accent_color": accent,
            "spoiler": False,
            "components": list(blocks),
        }
        # discord.py keeps a running view in memory.
        self.stop()

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[Component]:  # type: ignore[override]
        return [self._container]


class ButtonRows(ui.View):
    """This hands buttons to discord.py, for a classic message."""

    def __init__(self, buttons: Sequence[Component]) -> None:
        if len(buttons) > limits.CLASSIC_BUTTONS:
            raise ValueError(f"a classic message cannot hold {len(buttons)} buttons")
        super().__init__(timeout=None)
        self._rows = [row(*part) for part in limits.chunks(buttons, limits.BUTTONS_IN_A_ROW)]
        self.stop()

    def to_components(self) -> list[Component]:  # type: ignore[override]
        return self._rows
