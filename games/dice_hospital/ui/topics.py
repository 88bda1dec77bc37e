"""The rules in our own words, for looking up."""

from engine import Topic
from engine.wording import count, listed
from games.dice_hospital.box import Box
from games.dice_hospital.variants import OPTIONS

_NOTATION = """R4 is a red die showing 4; Y and G are yellow and green. R4t is one already treated, and Y4r is a red \
die that counts as yellow. Leave the last letter off unless it matters. Names can be cut short.
Set-up: start R3 Y4 G5 · keep pacesetter
Intake: reveal specialist · load 2 R3 Y3 G4 · ambulance 3 · admit R2 Y3 G3 · evict R1
Improvement: take surgeon · take surgeon give radiology
Activation: nurse pharmacy G3 · surgeon radiology R1 Y2 G3 · bonus R2 · skip · blood R4 · blood R4 green
Ending: done · done spare R1 · done file A1 B1"""


def _phases(box: Box) -> dict[str, str]:
    n = box.numbers
    table = ", ".join(f"{number} → {points}" for number, points in enumerate(n.discharge_points.value, 1))
    ranks = listed(f"{rank.name} from {rank.score}" for rank in box.ranks.values())
    return {
        "Overview": f"You run a hospital for {n.rounds.value} rounds. Patients are dice: a higher value is healthier, "
        "at 7 a patient goes home, and below 1 a patient dies. Each round you take new patients, gain a department or "
        "a specialist, and put your workers in departments to heal. Those you leave untreated get worse. Discharging "
        "many in one round scores best, and the most points win.",
        "Set-up": f"You have {n.beds.value} beds, {n.nurses.value} nurses and {len(box.starting)} departments. You "
        f"draw dice and choose which shows {listed(n.starting_values.value)}, then keep one of two administrators. "
        "Everyone does this at once.",
        "Intake": f"There is one ambulance more than there are players, each with {n.ambulance_size.value} dice "
        f"showing {min(n.intake_faces.value)} to {max(n.intake_faces.value)}, the sickest in ambulance 1. "
        "The player on the first player's right orders tied dice. "
        "Everyone takes an ambulance in turn order, and the first player may "
        "not take ambulance 1. The lowest one taken earns a blood bag and makes its taker first player. If beds are "
        "short, patients that you already had die, and you choose which.",
        "Improvement": "In ambulance order, each player takes one department or specialist from the offer. There is no "
        "pass and no refill. With the pick you may give up one gained improvement, even the new one, for a blood bag. "
        "With two players, the first player names the kind of a third card before the dice are rolled.",
        "Activation": "Everyone acts at once. Put an unused worker in an unused department and heal the whole group "
        "that it needs, judged by the values before healing. A specialist's bonus follows at once and may be skipped. "
        "A patient may be healed many times, and leaves at 7. You may stop with workers left.",
        "Blood bags": "Between actions, spend one to heal a patient by 1, or to change a patient's colour until the "
        "round ends. Either counts as treatment. Departments and specialists see the new colour; administrators and "
        f"reports do not. Each one kept is worth {count(n.blood_bag_points.value, 'point')}.",
        "Neglect": f"When everyone is done, each untreated patient falls by {n.neglect.value}. One who falls below 1 "
        f"dies, and costs {count(n.fatality_cost.value, 'point')} at the end.",
        "Discharge": f"Points for the patients discharged in one round: {table}. If every bed is then empty, however "
        f"that came about, you score {n.empty_hospital_points.value} more.",
        "Shift change": "Workers come back, patients count as untreated again and regain their own colours, and a new "
        "offer is dealt.",
        "Final score": f"After round {n.rounds.value}, add {n.blood_bag_points.value} for each blood bag and take off "
        f"{n.fatality_cost.value} for each fatality. A tie goes to fewer patients left, then to the higher total on "
        "them, and is otherwise shared.",
        "Solo game": f"There are no ambulances or administrators. Roll {n.solo_dice.value} dice and admit "
        f"{n.ambulance_size.value}; a total of {n.solo_blood_sum.value} or less earns a blood bag. The offer is one "
        f"department and one specialist. Ranks (house values): {ranks}.",
        "Medical reports": "Solo only. The lower report of each column is open. File it by discharging its colours in "
        "one round, and the upper one opens at once. A patient serves one report and still scores as a discharge. At "
        "the end, filed reports add their points and all the others subtract theirs.",
    }


def topics(box: Box) -> list[Topic]:
    found = [Topic(title, "Rules", text) for title, text in _phases(box).items()]
    found.append(Topic("Typing moves", "Notation", _NOTATION))
    for card in box.departments.values():
        kind = "Starting department" if card.starting else "Department"
        found.append(Topic(card.name, kind, f"Once a round, with any worker: {card.effect}."))
    for specialist in box.specialists.values():
        other = (
            "" if specialist.heals == "again" else " “Other” means in a bed, and not just healed by that department."
        )
        when = f"heals a {specialist.colour}" if specialist.colour else "has worked"
        text = f"An extra worker, for any department. When that {when}, you may add: {specialist.effect}.{other}"
        found.append(Topic(specialist.name, "Specialist", text))
    for administrator in box.administrators.values():
        found.append(Topic(administrator.name, "Administrator", f"{administrator.name}: {administrator.effect}."))
    for report in box.reports.values():
        text = f"Discharge {report.needs} in one round, for {count(report.points, 'point')}. A house card."
        found.append(Topic(report.name, "Medical report", text))
    return found + [Topic(option.title, "Option", f"{option.about} Its name is {option.name}.") for option in OPTIONS]
