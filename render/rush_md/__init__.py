"""Rush M.D.'s pictures: the stores and tracks, each ward, the ICU, the outpatients, an evaluation, and a puzzle."""

from collections.abc import Mapping, Sequence
from functools import partial

from games.rush_md.hooks import in_play
from games.rush_md.puzzles.kinds import KINDS
from games.rush_md.rules.procedures import procedure_of
from games.rush_md.state import WARDS, View
from games.rush_md.ui import summary
from render.picture import Picture, Player, drawn_names
from render.rush_md import text
from render.rush_md.puzzles import paint_puzzle
from render.rush_md.report import VERDICTS_ON_A_PICTURE, paint_report
from render.rush_md.rooms import paint_beds, paint_hall
from render.rush_md.stores import paint_stores


def pictures(view: View, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
    names, found = [player.name for player in players], []
    if view.puzzle and view.seat is not None:
        title, lines = procedure_of(view, view.seat).title, KINDS[view.puzzle.kind].lines(view.puzzle)
        found.append(Picture(summary.PUZZLE, title, lines, partial(paint_puzzle, view.puzzle, title), shared=True))
    fresh = view.minute == 1 or (view.over and bool(view.report) and view.minute == view.minutes)
    for page, start in enumerate(range(0, len(view.report) * fresh, VERDICTS_ON_A_PICTURE), 1):
        title, part = (
            f"Evaluation of round {view.round - (not view.over)}",
            view.report[start : start + VERDICTS_ON_A_PICTURE],
        )
        found.append(
            Picture(
                f"{summary.REPORT}-{page}",
                title,
                text.report_lines(part),
                partial(paint_report, title, part),
                shared=True,
            )
        )
    stores = partial(paint_stores, view, drawn_names(players))
    found.append(Picture(summary.STORES, summary.headline(view), text.stores_lines(view, names), stores, shared=True))
    rooms = [(f"ward-{ward.lower()}", f"Ward {ward}", beds) for ward, beds in WARDS.items()]
    rooms += [(summary.UNIT, one.title, list(one.beds)) for one in in_play(view) if one.beds]
    for subject, title, beds in rooms:
        lines, used = text.bed_lines(view, beds, names), view.free_beds(beds) != beds
        found.append(Picture(subject, title, lines, partial(paint_beds, view, title, beds), shared=True, news=used))
    hall = summary.in_the_hall(view)
    for page, start in enumerate(range(0, len(hall) or 1, summary.CARDS_IN_A_HALL), 1):
        some, title = (
            hall[start : start + summary.CARDS_IN_A_HALL],
            "Admission and outpatients" + f" ({page})" * (page > 1),
        )
        lines = [text.card_line(view, one, names) for one in some] or ["Nobody is here"]
        found.append(
            Picture(
                f"outpatients-{page}",
                title,
                lines,
                partial(paint_hall, view, title, some),
                shared=True,
                news=bool(some),
            )
        )
    return found
