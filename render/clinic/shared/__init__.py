"""The pictures of the whole table: the town, its two closer looks, the supply, and the clinics side by side."""

from collections.abc import Mapping, Sequence
from functools import partial

from games.clinic.state import Phase, View
from games.clinic.ui.summary import BOOK, CLINICS, SUPPLY_BOARD, TOWN, UNIVERSITY, book_lines, headline
from render.clinic.shared import actions, book, clinics, own, supply, text, university
from render.clinic.shared.bands import Band, banner, height_of, paint_bands
from render.picture import Picture, is_wanted


def shared_pictures(
    view: View, names: Sequence[str], drawn_names: Sequence[str], marks: Mapping[str, str]
) -> list[Picture]:
    """Return those of the shared pictures that are wanted."""

    def picture(subject: str, title: str, lines: list[str], bands: list[Band], *, on_board: bool = True) -> Picture:
        stack = [banner(view, title), *bands]
        paint = partial(paint_bands, stack)
        return Picture(subject, title, lines, paint, shared=True, on_board=on_board, height=height_of(stack))

    pictures = []
    if is_wanted(CLINICS, marks):
        street = clinics.street(view, drawn_names)
        pictures.append(picture(CLINICS, headline(view), text.clinics_text(view, names), street))
    if is_wanted(TOWN, marks):
        town = [*book.queues(view, close_up=False), university.campus(view), *own.rooms(view)]
        lines = [*book_lines(view), *text.university_text(view), *text.own_text(view)]
        if view.phase is Phase.ACT and view.seat is None:
            town.insert(0, actions.chosen(view, drawn_names))
            lines.insert(0, text.actions_line(view, names))
        pictures.append(picture(TOWN, "Patients and staff", lines, town))
    if is_wanted(BOOK, marks):
        waiting_room = [*book.queues(view, close_up=True), book.fees(view), *own.rooms(view)]
        lines = [*book_lines(view), text.fees_line(view), *text.own_text(view)]
        pictures.append(picture(BOOK, "Appointment book", lines, waiting_room, on_board=False))
    if is_wanted(UNIVERSITY, marks):
        hiring = [*university.close_up(view), *own.rooms(view)]
        lines = [*text.university_text(view), *text.own_text(view)]
        pictures.append(picture(UNIVERSITY, "University", lines, hiring, on_board=False))
    if is_wanted(SUPPLY_BOARD, marks):
        pictures.append(picture(SUPPLY_BOARD, "Supply", text.supply_text(view), supply.shelves(view)))
    return pictures
