"""The rules in our own words, for looking up."""

from engine import Topic
from engine.wording import count, listed
from games.dice_hospital.box import Box
from games.dice_hospital.cards import Administrator, Department, Report, Specialist
from games.dice_hospital.variants import OPTIONS

_NOTATION = """R4 is a red die showing 4; Y and G are yellow and green. R4t is one already treated, and Y4r is a red \
die that counts as yellow. Leave the last letter off unless it matters. Names can be cut short.
Set-up: start R3 Y4 G5 · keep pacesetter
Intake: reveal specialist · load 2 R3 Y3 G4 · ambulance 3 · admit R2 Y3 G3 · evict R1
Improvement: take surgeon · take surgeon give radiology
Activation: nurse pharmacy G3 · surgeon radiology R1 Y2 G3 · bonus R2 · skip · blood R4 · blood R4 green
Ending: done · done spare R1 · done file A1 B1"""


def _rules(title: str, text: str) -> Topic:
    return Topic(title, "Rules", text)


def _opening_topics(box: Box) -> list[Topic]:
    numbers = box.numbers
    return [
        _rules(
            "Overview",
            f"You run a hospital for {numbers.rounds.value} rounds. Patients are dice: a higher value is healthier, "
            "at 7 a patient goes home, and below 1 a patient dies. Each round you take new patients, gain a department "
            "or a specialist, and put your workers in departments to heal. Those you leave untreated get worse. "
            "Discharging many in one round scores best, and the most points win.",
        ),
        _rules(
            "Set-up",
            f"You have {numbers.beds.value} beds, {numbers.nurses.value} nurses and {len(box.starting_departments)} "
            f"departments. You draw dice and choose which shows {listed(numbers.starting_values.value)}, then keep "
            "one of two administrators. Everyone does this at once.",
        ),
    ]


def _round_topics(box: Box) -> list[Topic]:
    numbers = box.numbers
    faces = numbers.intake_faces.value
    table = ", ".join(f"{patients} → {points}" for patients, points in enumerate(numbers.discharge_points.value, 1))
    return [
        _rules(
            "Intake",
            f"There is one ambulance more than there are players, each with {numbers.ambulance_size.value} dice "
            f"showing {min(faces)} to {max(faces)}, the sickest in ambulance 1. The player on the first player's "
            "right orders tied dice. Everyone takes an ambulance in turn order, and the first player may not take "
            "ambulance 1. The lowest one taken earns a blood bag and makes its taker first player. If beds are short, "
            "patients that you already had die, and you choose which.",
        ),
        _rules(
            "Improvement",
            "In ambulance order, each player takes one department or specialist from the offer. There is no pass and "
            "no refill. With the pick you may give up one gained improvement, even the new one, for a blood bag. "
            "With two players, the first player names the kind of a third card before the dice are rolled.",
        ),
        _rules(
            "Activation",
            "Everyone acts at once. Put an unused worker in an unused department and heal the whole group that it "
            "needs, judged by the values before healing. A specialist's bonus follows at once and may be skipped. "
            "A patient may be healed many times, and leaves at 7. You may stop with workers left.",
        ),
        _rules(
            "Blood bags",
            "Between actions, spend one to heal a patient by 1, or to change a patient's colour until the round ends. "
            "Either counts as treatment. Departments and specialists see the new colour; administrators and reports "
            f"do not. Each one kept is worth {count(numbers.blood_bag_points.value, 'point')}.",
        ),
        _rules(
            "Neglect",
            f"When everyone is done, each untreated patient falls by {numbers.neglect.value}. One who falls below 1 "
            f"dies, and costs {count(numbers.fatality_cost.value, 'point')} at the end.",
        ),
        _rules(
            "Discharge",
            f"Points for the patients discharged in one round: {table}. If every bed is then empty, however that "
            f"came about, you score {numbers.empty_hospital_points.value} more.",
        ),
        _rules(
            "Shift change",
            "Workers come back, patients count as untreated again and regain their own colours, and a new offer is "
            "dealt.",
        ),
        _rules(
            "Final score",
            f"After round {numbers.rounds.value}, add {numbers.blood_bag_points.value} for each blood bag and take "
            f"off {numbers.fatality_cost.value} for each fatality. A tie goes to fewer patients left, then to the "
            "higher total on them, and is otherwise shared.",
        ),
    ]


def _solo_topics(box: Box) -> list[Topic]:
    numbers = box.numbers
    ranks = listed(f"{rank.name} from {rank.score}" for rank in box.ranks.values())
    return [
        _rules(
            "Solo game",
            f"There are no ambulances or administrators. Roll {numbers.solo_dice.value} dice and admit "
            f"{numbers.ambulance_size.value}; a total of {numbers.solo_blood_sum.value} or less earns a blood bag. "
            f"The offer is one department and one specialist. Ranks (house values): {ranks}. Each but the lowest is a "
            "medal. Variants move these scores, and each round's summary names the next one.",
        ),
        _rules(
            "Medical reports",
            "Solo only. The lower report of each column is open. File it by discharging its colours in one round, and "
            "the upper one opens at once. A patient serves one report and still scores as a discharge. At the end, "
            "filed reports add their points and all the others subtract theirs.",
        ),
    ]


def _department_topic(department: Department) -> Topic:
    kind = "Starting department" if department.starting else "Department"
    text = f"Once a round, with any worker: {department.effect}."
    if department.pattern == "run":
        text += " A run is numbers in a row, such as 2, 3 and 4."
    return Topic(department.name, kind, text)


def _specialist_topic(specialist: Specialist) -> Topic:
    trigger = f"heals a {specialist.colour_word}" if specialist.colour_word else "has worked"
    text = f"An extra worker, for any department. When that {trigger}, you may use the bonus: {specialist.bonus}."
    if specialist.heals != "again":
        text += " “Other” means in a bed, and not just healed by that department."
    return Topic(specialist.name, "Specialist", text)


def card_topic(box: Box, key: str) -> Topic:
    if key in box.departments:
        return _department_topic(box.departments[key])
    return _specialist_topic(box.specialists[key])


def administrator_topic(administrator: Administrator) -> Topic:
    return Topic(administrator.name, "Administrator", f"{administrator.name}: {administrator.effect}.")


def _report_topic(report: Report) -> Topic:
    text = f"Discharge {report.needs} in one round, for {count(report.points, 'point')}. A house card."
    return Topic(report.name, "Medical report", text)


def topics(box: Box) -> list[Topic]:
    entries = _opening_topics(box) + _round_topics(box) + _solo_topics(box)
    entries.append(Topic("Typing moves", "Notation", _NOTATION))
    entries += [_department_topic(department) for department in box.departments.values()]
    entries += [_specialist_topic(specialist) for specialist in box.specialists.values()]
    entries += [administrator_topic(administrator) for administrator in box.administrators.values()]
    entries += [_report_topic(report) for report in box.reports.values()]
    entries += [Topic(option.title, "Option", f"{option.about} Its name is {option.name}.") for option in OPTIONS]
    return entries
