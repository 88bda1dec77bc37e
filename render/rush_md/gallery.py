"""Which pictures a view has: the hospital, its closer looks, an evaluation, a patient's card and a puzzle."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from games.rush_md.rules import needs
from games.rush_md.rules.evaluation import verdict_words
from games.rush_md.rules.forecast import outlook, outlooks_of
from games.rush_md.rules.scoring import progress_words
from games.rush_md.state import Patient, View
from games.rush_md.ui import subjects, summary
from render.canvas import Canvas
from render.names import told_apart
from render.picture import Picture, Player, drawn_names, is_wanted, with_news_named
from render.rush_md import card, hospital, report, stores, text
from render.rush_md.art import Art
from render.rush_md.floor_plan import Plan
from render.rush_md.puzzles import puzzle_picture

_WARDS = "wards"
_OUTPATIENTS = "outpatients"
_LATEST: deque[tuple[object, list[Picture]]] = deque(maxlen=32)
"""A view cannot be hashed, so these are searched in turn."""


def _report(view: View) -> Picture:
    title = f"Evaluation of round {view.evaluated}"
    lines = [*map(verdict_words, view.report), progress_words(view)]
    plan = report.plan_report(view)
    paint = partial(report.paint_report, view, title, plan)
    height = report.report_height(plan)
    return Picture(subjects.REPORT, title, lines, paint, shared=True, news=not view.over, height=height)


def _scene(view: View, subject: str, title: str, plan: Plan, lines: Sequence[str], *, news: bool) -> Picture:
    paint = partial(hospital.paint_hospital, view, title, plan)
    return Picture(subject, title, lines, paint, shared=True, news=news, height=hospital.height_of(plan))


def _hospital(art: Art, view: View, names: Sequence[str]) -> list[Picture]:
    """Return the scene. One that is too crowded to name every need is followed by a closer look at each half."""
    outlooks = outlooks_of(view)
    with_beds, without_beds = hospital.rooms_of(art, view, outlooks)
    bed_lines, hall_lines = text.hospital_lines(view, outlooks, names)
    plan = hospital.plan_hospital(with_beds + without_beds)
    lines = [progress_words(view), *bed_lines, *hall_lines, summary.stock_line(view)]
    news = not view.over and not subjects.report_is_fresh(view)
    pictures = [_scene(view, subjects.HOSPITAL, summary.headline(view), plan, lines, news=news)]
    if not plan.scale.in_full:
        wards, hall = hospital.plan_hospital(with_beds), hospital.plan_hospital(without_beds)
        pictures.append(_scene(view, _WARDS, "The wards", wards, bed_lines, news=False))
        pictures.append(_scene(view, _OUTPATIENTS, "Admission, outpatients", hall, hall_lines, news=False))
    return pictures


def _stores(view: View, players: Sequence[Player], names: Sequence[str]) -> Picture:
    def paint(canvas: Canvas) -> None:
        stores.paint_stores(view, drawn_names(players), canvas)

    lines = text.stores_lines(view, names)
    height = stores.stores_height(view)
    return Picture(subjects.STORES, "The stores and the staff", lines, paint, shared=True, news=False, height=height)


def _card(art: Art, view: View, patient: Patient, names: Sequence[str]) -> Picture:
    title = needs.full_name(view, patient)
    lines = [text.card_line(view, patient, outlook(view, patient), names), summary.stock_line(view)]
    rows = card.rows_of(art, view, patient)
    paint = partial(card.paint_card, art, view, patient, rows)
    height = card.card_height(rows)
    return Picture(subjects.PATIENT, title, lines, paint, shared=True, news=False, on_board=False, height=height)


def _table_pictures(art: Art, view: View, players: Sequence[Player]) -> list[Picture]:
    """Return the evaluation and the hospital. Each of a team asks for them, so the latest are kept."""
    public = replace(view, seat=None, puzzle=None).copy()
    asked = (public, tuple(players), art)
    for earlier, kept in _LATEST.copy():
        if earlier == asked:
            return kept
    names = told_apart(players)
    pictures = [_report(public)] if subjects.report_is_fresh(public) else []
    pictures += _hospital(art, public, names)
    _LATEST.appendleft((asked, pictures))
    return pictures


def all_pictures(art: Art, view: View, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
    marks = with_news_named(marks, [subjects.REPORT, subjects.HOSPITAL])
    pictures = []
    if view.puzzle and view.seat is not None and not view.over:
        pictures.append(puzzle_picture(art.puzzles, view, view.seat, view.puzzle))
        if marks.get(subjects.ALONE) == subjects.PUZZLE:
            return pictures
    if any(is_wanted(subject, marks) for subject in (subjects.REPORT, subjects.HOSPITAL, _WARDS, _OUTPATIENTS)):
        pictures += _table_pictures(art, view, players)
    if subjects.ALONE in marks:
        return pictures
    if is_wanted(subjects.STORES, marks):
        pictures.append(_stores(view, players, told_apart(players)))
    if patient := subjects.patient_shown(view, marks):
        pictures.append(_card(art, view, patient, told_apart(players)))
    return pictures
