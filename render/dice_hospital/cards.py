"""Departments as tiles, and specialists and administrators as cards, each with its face and its effect in words."""

from typing import NamedTuple

from msgspec.structs import replace

from games.dice_hospital.box import Box
from games.dice_hospital.cards import Administrator, Department, Specialist
from render import palette
from render.art.scenery import paint_plaque, paint_room
from render.canvas import SMALLEST_TEXT, Area, Canvas
from render.dice_hospital.dice import paint_colours, paint_lettered_die
from render.dice_hospital.faces import ink_of, paint_face
from render.dice_hospital.holdings import HeldCard
from render.lettering import width_of
from render.palette import Ink

COLUMNS = 3
_ADMINISTRATOR = "Administrator"
_SHADOW = 4
_PATTERNS = {"run": "numbers in a row", "same": "all the same number"}
_SHORT_PATTERNS = {"run": "in a row", "same": "all the same"}


class _Sizes(NamedTuple):
    wall: int
    text: int
    die: int
    face: int


_SMALL = _Sizes(wall=40, text=SMALLEST_TEXT, die=48, face=70)
_LARGE = _Sizes(wall=60, text=40, die=76, face=116)
_LARGE_WIDTH = 440


def _caption(card: Department) -> str:
    """Say whom the department heals. Its dice show how many, and of which colour."""
    if card.pattern:
        return _PATTERNS[card.pattern]
    if card.colour_word and card.value_range:
        return f"{card.colour_word}, at {card.value_range}"
    if card.colour_word and card.patients == 1:
        return f"one {card.colour_word} patient"
    if card.colour_word:
        return f"{card.patients} {card.colour_word} patients"
    whom = "one patient" if card.patients == 1 else f"{card.patients} patients"
    return f"{whom} at {card.value_range}" if card.value_range else whom


def _paint_healing(canvas: Canvas, card: Department, x: int, y: int, sizes: _Sizes) -> None:
    """Draw a die for each patient, and the steps that each gains. A white die is of any colour."""
    size = sizes.die if card.patients == 1 else sizes.die * 4 // 5
    if card.colour is not None:
        x = paint_colours(canvas, [card.colour] * card.patients, x, y, size)
    elif card.value_range:
        if card.patients > 1:
            x += canvas.text(f"{card.patients}×", x - 4, y, sizes.text) - 2
        width = width_of(card.value_range, sizes.text, True) + 22
        x = paint_plaque(canvas, card.value_range, x + width // 2, y, size=sizes.text).right + 2
    else:
        for _ in range(card.patients):
            paint_lettered_die(canvas, "?", palette.WHITE, x + size // 2, y, size)
            x += size + 2
    canvas.text(f"+{card.steps}", x + 2, y, size - 2)


def _paint_used(canvas: Canvas, strip: Area, card: Department, worker: str) -> None:
    """Name the worker, unless the strip is needed for what the department's dice do not show."""
    words = f"used · {_SHORT_PATTERNS[card.pattern]}" if card.pattern else f"used: {worker}"
    if width_of(words, SMALLEST_TEXT, True) > strip.width - 8:
        words = "used"
    canvas.fill(strip, palette.NAVY)
    canvas.text(words, strip.centre, strip.middle, ink=palette.WHITE, align="centre")


def _paint_department(canvas: Canvas, area: Area, box: Box, held: HeldCard, sizes: _Sizes) -> None:
    card = box.departments[held.key]
    floor = paint_room(canvas, area, palette.MIST if held.used else ink_of(card, palette.BLUE), card.name, sizes.wall)
    strip = floor.part(0, floor.height - sizes.text - 4, floor.width, sizes.text + 4)
    if held.used:
        _paint_used(canvas, strip, card, box.name(held.partner))
    else:
        canvas.fill(strip, palette.WHITE, 4)
        canvas.text(
            _caption(card), strip.centre, strip.middle, sizes.text, bold=False, align="centre", room=strip.width
        )
    room = floor.part(0, 3, floor.width, floor.height - strip.height - 3)
    paint_face(canvas, box, held.key, room.part(6, 0, sizes.face, room.height))
    _paint_healing(canvas, card, room.x + sizes.face + 10, room.middle, sizes)
    if held.partner:
        paint_face(canvas, box, held.partner, Area(room.right - 56, room.y - 8, 52, room.height + 12))


def _bonus_lines(card: Specialist) -> list[str]:
    gain = f"+{card.steps} to"
    opening = f"Heal a {card.colour_word}:" if card.colour_word else "Heal anyone:"
    if card.heals == "again":
        return [opening, f"+{card.steps} more to the", "same patient"]
    if card.heals == "matching":
        return [opening, f"{gain} any other", "at its old value"]
    whom = "another" if card.patients == 1 else f"{card.patients} other"
    noun: str = card.colour_word or "patient"
    if card.patients > 1:
        noun += "s"
    if card.value_range:
        noun += f" at {card.value_range}"
    return [opening, f"{gain} {whom}", noun]


def _duty_lines(card: Administrator) -> list[str]:
    reward = f"+{card.points} a round for"
    match card.duty:
        case "pair":
            return [reward, f"2 {card.colour_word}s home"]
        case "every-colour":
            return [reward, "3 colours home"]
        case "most":
            return [reward, "the most home"]
        case "spare":
            return [f"One {card.colour_word}", "does not fall"]


def _paint_whereabouts(canvas: Canvas, body: Area, department: str) -> None:
    """A specialist who is at work has left their card, which says where they are."""
    strip = body.part(0, 0, body.width, body.height // 2)
    canvas.fill(strip, palette.NAVY)
    canvas.text("used in", strip.centre, strip.middle, ink=palette.WHITE, align="centre")
    canvas.text(department, body.centre, strip.middle + strip.height, bold=False, align="centre", room=body.width - 8)


def _paint_person(canvas: Canvas, area: Area, box: Box, held: HeldCard, sizes: _Sizes) -> None:
    if specialist := box.specialists.get(held.key):
        name, lines, ink = specialist.name, _bonus_lines(specialist), palette.VIOLET
    else:
        administrator = box.administrators[held.key]
        name, lines, ink = administrator.name, [_ADMINISTRATOR, *_duty_lines(administrator)], palette.NAVY
    canvas.card(area, palette.pale(palette.MIST) if held.used else palette.CREAM, radius=12)
    title = replace(area, height=sizes.wall - 2)
    if held.used:
        ink = palette.MIST
    canvas.box(title, ink, radius=12)
    canvas.text(name, title.centre, title.middle, sizes.text, palette.on(ink), align="centre", room=title.width - 4)
    body = Area(area.x, title.bottom, area.width, area.height - title.height - 6)
    if held.used:
        _paint_whereabouts(canvas, body, box.name(held.partner))
        return
    height = min(body.height - 2, sizes.face * 5 // 4)
    paint_face(canvas, box, held.key, Area(body.x + 6, body.middle - height // 2, sizes.face - 16, height))
    left = body.x + sizes.face
    spacing = min(body.height // 3, sizes.text + 6)
    size = max(sizes.text, spacing - 4) if specialist else sizes.text
    for row, line in enumerate(lines, -1):
        bold = line == _ADMINISTRATOR
        canvas.text(line, left, body.middle + row * spacing, size, bold=bold, room=body.right - left - 3)


def _paint_on_ground(canvas: Canvas, with_shadow: Area, box: Box, held: HeldCard, ground: Ink) -> None:
    canvas.fill(with_shadow, ground)
    area = with_shadow.part(0, 0, with_shadow.width - _SHADOW, with_shadow.height - _SHADOW)
    sizes = _LARGE if area.width >= _LARGE_WIDTH else _SMALL
    if held.key in box.departments:
        _paint_department(canvas, area, box, held, sizes)
    else:
        _paint_person(canvas, area, box, held, sizes)


def paint_card(canvas: Canvas, area: Area, box: Box, held: HeldCard, ground: Ink) -> None:
    if held.just_gained:
        ground = palette.GOLD
        canvas.fill(area.grown(6), ground, 6)
    with_shadow = area.part(0, 0, area.width + _SHADOW, area.height + _SHADOW)
    canvas.patch(with_shadow, _paint_on_ground, box, held, ground)
