"""Dice Hospital's pictures: the shared table, all the hospitals together, how a round ended, and each hospital."""

from collections.abc import Mapping, Sequence
from functools import partial

from games.dice_hospital.rules.ambulances import had_tied_dice
from games.dice_hospital.state import Phase, View
from games.dice_hospital.ui.summary import HOSPITALS, TABLE, headline, hospital_subject
from render.dice_hospital import text
from render.dice_hospital.hospital import hospital_sections
from render.dice_hospital.hospitals import comparison_sections, shift_sections, shift_title
from render.dice_hospital.layout import Section, height_of, paint_sections
from render.dice_hospital.table import table_sections
from render.names import told_apart
from render.picture import Picture, Player, drawn_names, is_wanted, with_news_named

SHIFT = "shift"


def _shows_shift(view: View) -> bool:
    """Return whether the hospitals still hold the last round's ways, which they do until an ambulance is taken."""
    has_ways = any(hospital.news.ways for hospital in view.hospitals)
    return has_ways and not any(hospital.ambulance for hospital in view.hospitals)


def _opens_round(view: View) -> bool:
    """Return whether this phase is the round's first in which anyone decides."""
    if view.seats == 2:
        return view.phase is Phase.OFFER
    if view.phase is Phase.INTAKE:
        return not had_tied_dice(view)
    return view.phase is Phase.LOADING


def _news(view: View) -> str:
    """Return the subject of the picture that shows what the phase before this one changed."""
    if view.phase is Phase.OVER:
        # The result card is the last post's picture.
        return ""
    if view.solo:
        is_choosing = view.phase is Phase.IMPROVEMENT or (view.phase is Phase.INTAKE and view.round == 1)
        return TABLE if is_choosing else hospital_subject(0)
    if _shows_shift(view) and _opens_round(view):
        return SHIFT
    if view.phase in (Phase.SETUP, Phase.OFFER, Phase.ACTIVATION):
        return HOSPITALS
    return TABLE


def pictures(view: View, players: Sequence[Player], marks: Mapping[str, str]) -> list[Picture]:
    names = told_apart(players)
    drawn = drawn_names(players)
    news = _news(view)
    marks = with_news_named(marks, [news])

    def picture(subject: str, title: str, lines: list[str], sections: list[Section], *, shared: bool) -> Picture:
        paint = partial(paint_sections, sections)
        return Picture(subject, title, lines, paint, shared=shared, news=subject == news, height=height_of(sections))

    made = []
    if is_wanted(TABLE, marks) and (view.solo or view.phase is not Phase.OVER):
        lines = text.table_lines(view, names)
        made.append(picture(TABLE, headline(view), lines, table_sections(view, drawn), shared=True))
    for seat, name in enumerate(names):
        if not is_wanted(hospital_subject(seat), marks):
            continue
        lines, sections = text.hospital_lines(view, seat), hospital_sections(view, seat, drawn[seat])
        made.append(picture(hospital_subject(seat), f"{name}'s hospital", lines, sections, shared=view.solo))
    if view.solo:
        return made
    if is_wanted(HOSPITALS, marks):
        lines = text.comparison_lines(view, names)
        made.append(picture(HOSPITALS, "All the hospitals", lines, comparison_sections(view, drawn), shared=True))
    if is_wanted(SHIFT, marks) and _shows_shift(view):
        lines = text.shift_lines(view, names)
        made.append(picture(SHIFT, shift_title(view), lines, shift_sections(view, drawn), shared=True))
    return made
