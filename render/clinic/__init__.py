"""Clinic's pictures: the appointment book, the supply with the tracks, and each floor of each clinic."""

from collections.abc import Mapping, Sequence
from functools import partial

from games.clinic.plot import floor_of
from games.clinic.state import Phase, View
from games.clinic.ui.summary import BOOK, SUPPLY_BOARD, floor_subject, headline
from render.clinic.floor import paint_floor
from render.clinic.shared import paint_book, paint_supply
from render.clinic.text import book_text, floor_text, supply_text
from render.picture import Picture, Player, drawn_names


def pictures(view: View, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
    names, drawn = [player.name for player in players], drawn_names(players)
    found = [
        Picture(
            BOOK,
            headline(view),
            book_text(view),
            partial(paint_book, view),
            shared=True,
            news=view.phase is not Phase.OVER,
        ),
        Picture(
            SUPPLY_BOARD, "Tracks and supply", supply_text(view, names), partial(paint_supply, view, drawn), shared=True
        ),
    ]
    for seat, name in enumerate(names):
        own = marks if seat == view.seat else {}
        for floor in sorted({0, *map(floor_of, (*view.clinics[seat].modules, *own))}):
            found.append(
                Picture(
                    floor_subject(seat, floor),
                    f"{name}'s clinic, floor {floor}",
                    floor_text(view, seat, floor),
                    partial(paint_floor, view, seat, drawn[seat], floor, own),
                    # Choosing an action changes no clinic.
                    news=view.phase is not Phase.ACT,
                )
            )
    return found
