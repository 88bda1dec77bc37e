"""Which pictures a view has: a puzzle, an evaluation, the stores and tracks, each room, and the outpatients."""

from collections.abc import Iterator, Sequence
from functools import partial

from games.rush_md.rules.evaluation import verdict_words
from games.rush_md.state import View
from games.rush_md.ui import subjects, summary
from render.names import told_apart
from render.picture import Picture, Player, drawn_names
from render.rush_md import text
from render.rush_md.art import Art
from render.rush_md.puzzles import puzzle_picture
from render.rush_md.report import VERDICTS_ON_A_PICTURE, paint_report
from render.rush_md.rooms import paint_hall, paint_room
from render.rush_md.stores import paint_stores


def _report_is_fresh(view: View) -> bool:
    return view.evaluated == view.round or (view.minute == 1 and not view.over)


def _report_pages(art: Art, view: View) -> Iterator[Picture]:
    title = f"Evaluation of round {view.evaluated}"
    for page, start in enumerate(range(0, len(view.report), VERDICTS_ON_A_PICTURE), 1):
        verdicts = view.report[start : start + VERDICTS_ON_A_PICTURE]
        lines = [verdict_words(verdict) for verdict in verdicts]
        paint = partial(paint_report, art, title, verdicts)
        yield Picture(f"{subjects.REPORT}-{page}", title, lines, paint, shared=True)


def _room(art: Art, view: View, room: subjects.Room, names: Sequence[str]) -> Picture:
    news = len(view.free_beds(room.beds)) < len(room.beds) or view.has_epidemic(room.ward)
    paint = partial(paint_room, art, view, room)
    return Picture(room.subject, room.title, text.room_lines(view, room, names), paint, shared=True, news=news)


def _hall(art: Art, view: View, page: subjects.HallPage, names: Sequence[str]) -> Picture:
    title = "Admission and outpatients"
    if page.number > 1:
        title += f" ({page.number})"
    lines = [text.card_line(view, patient, names) for patient in page.patients] or ["Nobody is here"]
    paint = partial(paint_hall, art, view, title, page.patients)
    return Picture(page.subject, title, lines, paint, shared=True, news=bool(page.patients))


def _patients(art: Art, view: View, names: Sequence[str]) -> Picture:
    """Return the picture from which a player chooses a patient, wherever they lie."""
    patients = subjects.most_urgent(view)
    title = "Patients"
    if len(patients) < len(view.patients):
        title = f"Most urgent {len(patients)} of {len(view.patients)}"
    lines = [text.card_line(view, patient, names) for patient in patients]
    paint = partial(paint_hall, art, view, title, patients)
    return Picture(subjects.PATIENTS, title, lines, paint, shared=True, news=False, on_board=False)


def all_pictures(art: Art, view: View, players: Sequence[Player]) -> list[Picture]:
    names = told_apart(players)
    pictures = []
    if view.puzzle and view.seat is not None and not view.over:
        pictures.append(puzzle_picture(art.puzzles, view, view.seat, view.puzzle))
    if _report_is_fresh(view):
        pictures += _report_pages(art, view)
    paint = partial(paint_stores, view, drawn_names(players))
    pictures.append(
        Picture(subjects.STORES, summary.headline(view), text.stores_lines(view, names), paint, shared=True)
    )
    pictures += (_room(art, view, room, names) for room in subjects.rooms(view))
    pictures += (_hall(art, view, page, names) for page in subjects.hall_pages(view))
    if view.patients and view.seat is not None and not view.over:
        pictures.append(_patients(art, view, names))
    return pictures
