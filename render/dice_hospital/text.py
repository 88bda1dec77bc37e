"""The pictures' text forms."""

from collections.abc import Sequence

from engine.wording import count, listed
from games.dice_hospital.patients import labels
from games.dice_hospital.rules.scoring import running_score
from games.dice_hospital.state import News, Phase, View, Way
from games.dice_hospital.ui.summary import beds_line, report_lines, tokens_line
from render.dice_hospital.holdings import administrators_shown, free_nurses, held_cards
from render.dice_hospital.ward import Fate, dying, fate_of, in_order_of_fate, spared
from render.lettering import figure


def _ambulance_lines(view: View, names: Sequence[str]) -> list[str]:
    if view.solo:
        return [f"Waiting room: {labels(patients)}" for patients in view.ambulances if patients]
    lines = []
    for number, patients in enumerate(view.ambulances, 1):
        taker = view.taker_of(number)
        if taker is not None:
            contents = f"taken by {names[taker]}"
        elif patients:
            contents = labels(patients)
        else:
            contents = "not taken"
        if number > view.loaded:
            contents += " (tied dice may still move)"
        lines.append(f"Ambulance {number}: {contents}")
    return lines


def _seat_line(view: View, seat: int, name: str) -> str:
    hospital = view.hospitals[seat]
    line = f"Seat {seat + 1}, {name}: {count(running_score(view, hospital), 'point')}"
    if seat == view.first and not view.solo:
        line += ", first player"
    if hospital.arriving and not hospital.ambulance:
        line += f", epidemic brings {labels(hospital.arriving)}"
    return line


def table_lines(view: View, names: Sequence[str]) -> list[str]:
    lines = _ambulance_lines(view, names)
    for key in view.offer:
        card = view.box.improvements[key]
        lines.append(f"On offer: {card.name} ({card.effect})")
    lines += [_seat_line(view, seat, name) for seat, name in enumerate(names)]
    seat = 0 if view.solo else view.seat
    if seat is not None and view.phase is not Phase.ACTIVATION:
        lines.append(beds_line(view, view.hospitals[seat]))
    if view.phase is Phase.ACTIVATION:
        table = ", ".join(str(points) for points in view.box.numbers.discharge_points.value)
        lines.append(f"Points for 1, 2, 3… discharges: {table}")
    return lines + report_lines(view)


def _news_items(view: View, news: News) -> list[str]:
    items = []
    if news.admitted:
        items.append(f"admitted {labels(news.admitted)}")
    if news.gained:
        items.append(f"gained {view.box.name(news.gained)}")
    if news.healed:
        items.append(f"treated {labels(news.healed)}")
    if news.worsened:
        items.append(f"worsened to {labels(news.worsened)}")
    if news.discharged:
        items.append(f"{news.discharged} discharged")
    if news.died:
        items.append(f"{news.died} died")
    if news.points:
        items.append(f"scored {news.points}")
    return items


def _card_lines(view: View, seat: int) -> list[str]:
    lines = []
    for held in held_cards(view, view.hospitals[seat]):
        card = view.box.improvements[held.key]
        name = card.name
        if held.used and held.key in view.box.specialists:
            name += f" (working in {view.box.name(held.partner)})"
        elif held.used:
            name += f" (used: {view.box.name(held.partner)})"
        elif held.partner:
            name += f" ({view.box.name(held.partner)} worked here last round)"
        lines.append(f"{name}: {card.effect}")
    for key in administrators_shown(view, seat):
        administrator = view.box.administrators[key]
        lines.append(f"{administrator.name}: {administrator.effect}")
    return lines


def _describe_ways(ways: Sequence[Way]) -> str:
    described = []
    for way in in_order_of_fate(ways):
        fate = fate_of(way)
        end = way.patient.value if fate in (Fate.TREATED, Fate.FELL) else fate
        described.append(f"{way.patient.die.letter}{way.start} → {end}")
    return ", ".join(described) or "no patients"


def shift_lines(view: View, names: Sequence[str]) -> list[str]:
    lines = []
    for name, hospital in zip(names, view.hospitals, strict=True):
        score = figure(running_score(view, hospital))
        lines.append(
            f"{name} scored {hospital.news.points} and stands at {score}: {_describe_ways(hospital.news.ways)}"
        )
    return lines


def comparison_lines(view: View, names: Sequence[str]) -> list[str]:
    lines = []
    for name, hospital in zip(names, view.hospitals, strict=True):
        holdings = [count(len(view.workers(hospital)), "worker"), count(len(view.departments(hospital)), "department")]
        if administrator := view.administrator_of(hospital):
            holdings.append(administrator.name)
        holdings += map(view.box.name, hospital.improvements)
        lines += [f"{name}: {tokens_line(view, hospital)}", beds_line(view, hospital), ", ".join(holdings)]
    return lines


def hospital_lines(view: View, seat: int) -> list[str]:
    hospital = view.hospitals[seat]
    lines = [tokens_line(view, hospital), beds_line(view, hospital)]
    if hospital.unset:
        lines.append(f"Dice to set: {listed(colour.word for colour in hospital.unset)}")
    if hospital.discharged:
        lines.append(f"Discharged this round: {listed(colour.word for colour in hospital.discharged)}")
    if news := _news_items(view, hospital.news):
        lines.append(f"Latest: {', '.join(news)}")
    if ways := hospital.ways + hospital.news.ways:
        lines.append(f"Each die's way: {_describe_ways(ways)}")
    if view.phase is Phase.ACTIVATION:
        lines.append(f"In round {view.round}, untreated patients fall by {view.variant.neglect}")
    if guarded := spared(view, hospital):
        lines.append(f"Spared by the Guardian: {labels(guarded)}")
    if patients := dying(view, hospital):
        lines.append(f"Dying unless treated: {labels(patients)}")
    lines.append(f"{count(free_nurses(view, hospital), 'nurse')} free")
    return lines + _card_lines(view, seat) + report_lines(view)
