"""Dice Hospital's pictures: the shared table, and each hospital."""

from collections.abc import Mapping, Sequence
from functools import partial

from games.dice_hospital.state import View
from games.dice_hospital.ui.summary import TABLE, headline, hospital_subject
from render.dice_hospital.hospital import paint_hospital
from render.dice_hospital.table import paint_table
from render.dice_hospital.text import hospital_lines, table_lines
from render.names import told_apart
from render.picture import Picture, Player, drawn_names


def pictures(view: View, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
    names = told_apart(players)
    drawn = drawn_names(players)
    table = Picture(TABLE, headline(view), table_lines(view, names), partial(paint_table, view, drawn), shared=True)
    hospitals = []
    for seat, name in enumerate(names):
        paint = partial(paint_hospital, view, seat, drawn[seat])
        hospitals.append(Picture(hospital_subject(seat), f"{name}'s hospital", hospital_lines(view, seat), paint))
    return [table, *hospitals]
