"""The pictures' text forms."""

from collections import Counter
from collections.abc import Sequence

from engine.wording import count, listed
from games.dice_hospital.box import NURSE
from games.dice_hospital.patients import shown
from games.dice_hospital.rules.activation import free_workers
from games.dice_hospital.rules.scoring import result
from games.dice_hospital.state import Hospital, Phase, View
from games.dice_hospital.ui.summary import beds_line, report_lines, tokens_line


def _ambulance_lines(view: View, names: Sequence[str]) -> list[str]:
    if view.solo:
        return [f"Waiting room: {shown(patients)}" for patients in view.ambulances if patients]
    takers = {hospital.ambulance: names[seat] for seat, hospital in enumerate(view.hospitals)}
    return [
        f"Ambulance {number}: "
        + (f"taken by {takers[number]}" if number in takers else shown(patients) or "not taken")
        + (" (tied dice may still move)" if number > view.loaded else "")
        for number, patients in enumerate(view.ambulances, 1)
    ]


def table_lines(view: View, names: Sequence[str]) -> list[str]:
    reports = report_lines(view)
    if view.phase is Phase.OVER:
        final = result(view)
        scores = [
            f"{name}: {count(score, 'point')}" + (", winner" if seat in final.winners and not view.solo else "")
            for seat, (name, score) in enumerate(zip(names, final.scores, strict=True))
        ]
        return [*scores, *filter(None, [final.remark.rstrip(".")]), *reports]
    cards = view.box.improvements
    lines = _ambulance_lines(view, names) + [f"On offer: {cards[key].name} ({cards[key].effect})" for key in view.offer]
    for seat, hospital in enumerate(view.hospitals):
        first = ", first player" if seat == view.first and not view.solo else ""
        epidemic = (
            f", epidemic brings {shown(hospital.arriving)}" if hospital.arriving and not hospital.ambulance else ""
        )
        lines.append(f"Seat {seat + 1}, {names[seat]}: {count(hospital.points, 'point')}{first}{epidemic}")
    if view.phase is Phase.ACTIVATION:
        lines.append(f"Points for 1, 2, 3… discharges: {', '.join(map(str, view.box.numbers.discharge_points.value))}")
    return lines + reports


def _news_line(view: View, hospital: Hospital) -> list[str]:
    news = hospital.news
    parts = [
        f"admitted {shown(news.admitted)}" if news.admitted else "",
        f"gained {view.box.name(news.gained)}" if news.gained else "",
        f"treated {shown(news.healed)}" if news.healed else "",
        f"worsened to {shown(news.worsened)}" if news.worsened else "",
        f"{news.discharged} discharged" if news.discharged else "",
        f"{news.died} died" if news.died else "",
        f"scored {news.points}" if news.points else "",
    ]
    return [f"Latest: {', '.join(filter(None, parts))}"] if any(parts) else []


def hospital_lines(view: View, seat: int) -> list[str]:
    hospital, box = view.hospitals[seat], view.box
    lines = [tokens_line(hospital), beds_line(view, hospital)]
    if hospital.unset:
        lines.append(f"Dice to set: {listed(colour.word for colour in hospital.unset)}")
    if hospital.discharged:
        lines.append(f"Discharged this round: {listed(colour.word for colour in hospital.discharged)}")
    lines += _news_line(view, hospital)
    lines.append(f"{count(free_workers(view, hospital).count(NURSE), 'nurse')} free")
    used = Counter(key for placing in hospital.placed for key in placing)
    for key in (*box.starting, *hospital.improvements):
        lines.append(f"{box.name(key)}{' (used)' if used[key] > 0 else ''}: {box.improvements[key].effect}")
        used[key] -= 1
    kept = view.hand if seat == view.seat and not hospital.appointing else ()
    administrators = [box.administrators[key] for key in (hospital.administrator, *kept) if key]
    return lines + [f"{card.name}: {card.effect}" for card in administrators]
