"""The pictures of the whole table: the town, its two closer looks, the supply, and the clinics side by side."""

from collections.abc import Sequence
from functools import partial

from games.clinic.state import Phase, View
from games.clinic.ui.summary import BOOK, CLINICS, SUPPLY_BOARD, TOWN, UNIVERSITY, book_lines, headline
from render.clinic.shared import actions, book, clinics, own, supply, text, university
from render.clinic.shared.bands import Band, banner, height_of, paint_bands
from render.picture import Picture


def shared_pictures(view: View, names: Sequence[str], drawn_names: Sequence[str]) -> list[Picture]:
    """Return the shared pictures."""
    is_acting = view.phase is Phase.ACT
    queues, for_hire, mine = book_lines(view), text.university_text(view), text.own_text(view)

    def picture(subject: str, title: str, lines: list[str], bands: list[Band], *, on_board: bool = True) -> Picture:
        stack = [banner(view, title), *bands]
        paint = partial(paint_bands, stack)
        return Picture(subject, title, lines, paint, shared=True, on_board=on_board, height=height_of(stack))

    town = [*book.queues(view, close_up=False), university.campus(view), *own.rooms(view)]
    town_lines = [*queues, *for_hire, *mine]
    if is_acting and view.seat is None:
        town.insert(0, actions.chosen(view, drawn_names))
        town_lines.insert(0, text.actions_line(view, names))
    waiting_room = [*book.queues(view, close_up=True), book.fees(view), *own.rooms(view)]
    hiring = [*university.close_up(view), *own.rooms(view)]
    street = clinics.street(view, drawn_names)
    return [
        picture(CLINICS, headline(view), text.clinics_text(view, names), street),
        picture(TOWN, "Patients and staff", town_lines, town),
        picture(BOOK, "Appointment book", [*queues, text.fees_line(view), *mine], waiting_room, on_board=False),
        picture(UNIVERSITY, "University", [*for_hire, *mine], hiring, on_board=False),
        picture(SUPPLY_BOARD, "Supply", text.supply_text(view), supply.shelves(view)),
    ]
