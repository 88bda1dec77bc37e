"""The rules in our own words, for looking up."""

from engine import Topic
from engine.wording import listed
from games.clinic.box import Box
from games.clinic.goals import judged_goals
from games.clinic.hooks import expansions_in

_NOTATION = """B2 is a ground space, B2/1 the one above it, and B2n its north side or that street. DY is a yellow \
doctor, PR a red patient, N a nurse and O an orderly; add where they are: DY@B2, N@out or PW@psychiatry.
Set-up: layout corner · bonus nurse
Actions: choose build · build treatment B2 · build entrance B2s · build treatment B2 supply B3 · \
park C3s · park all · rearrange · hire 2 · \
hire nurse · admit cardiology · swap cardiology 1 · shift cardiology 2 psychiatry · done
Move: accept · walk DY@B1 A1 · accept walks · stop · treat PY@A1 DY · unpark C3s · buy 4"""


def amounts(dollars: tuple[int, ...]) -> str:
    return listed(f"${amount}" for amount in dollars)


def _rules(box: Box) -> dict[str, str]:
    numbers, prices, pay, score = box.numbers, box.prices, box.business, box.score
    return {
        "Overview": f"Over {numbers.rounds.value} rounds you build a clinic, hire staff and admit patients. "
        "Then you walk them to their rooms, collect fees, pay the bills and buy popularity, which is the score. "
        "Levels run white, yellow, orange, red. We lack the base rulebook, so most numbers here are house values.",
        "Actions": "Three times a round, everyone secretly chooses Build, Hire or Admit, each at most twice. Players "
        "with the same action go in turn order. After each of the three, every row of the book gains a patient.",
        "Build": "Build adds rooms to cure patients in, and entrances to admit more of them. "
        f"It buys up to {numbers.components_per_build.value} components; each treatment room allows a supply "
        "room more. Two modules of one kind (hub, treatment, supply, special) are never adjacent, above and below "
        "included. A module needs one under it, and cannot stand against an entrance or beside a car.",
        "Hire": "Hire brings doctors, who each cure one patient a round, and their helpers. "
        f"Take one doctor, for {amounts(prices.doctors.value)} from the left, and one nurse "
        f"(${prices.nurse.value}) or orderly (${prices.orderly.value}, with a free supply room). Each brings a car.",
        "Admit": "Admit brings in patients, who pay when they are cured. "
        f"You have {numbers.queue_points_per_entrance.value} queue points for each entrance and helipad. "
        "One takes the front patient of a row, with a car; or swaps two neighbours; or moves a patient to the back of "
        f"a neighbouring row. Pre-admissions holds {numbers.pre_admissions_per_service.value} for each service.",
        "Parking": "A car stands in a lot, or on a street that borders no module. With nowhere to park, nobody can be "
        "hired or admitted. A car leaves with each patient who is cured or dies.",
        "Move": "Each step to an adjacent module takes 1 time, and so does going in or out by an entrance or helipad. "
        "From conveyor to conveyor takes none. Room limits count only where people stop. Accept seeks the most fees, "
        "then the least time, and puts an idle doctor in the laboratory when that is worth the walk.",
        "Care": "A doctor treats one patient in the same room, with a nurse for each level between them. Fees are "
        f"{amounts(pay.fees.value)}, and ${pay.garden_fee.value} more for each garden beside a treatment room.",
        "Business": f"Doctors earn {amounts(pay.doctor_wages.value)}, nurses ${pay.nurse_wage.value} and "
        f"orderlies ${pay.orderly_wage.value}. Upkeep is ${pay.upkeep.value} for each module and garden, less "
        f"${pay.orderly_saving.value} for each orderly. Each $1 that you cannot pay costs 1 popularity. Popularity "
        f"costs ${prices.popularity.value}, only from what is left of this round's income.",
        "Admin": f"Patients worsen a level, and a red one dies, for −{numbers.death_popularity.value} popularity. "
        "Your doctors fall a level, and those at the university rise one. The least popular player goes first.",
        "Final score": f"Popularity; {listed(score.doctors.value)} for doctors; {score.nurse.value} for a nurse; "
        f"{listed(score.rooms.value)} for working treatment rooms by floor; and {score.building.value} for each "
        f"further building that has one. Take off {listed(score.patients.value)} for patients left, and 1 for every "
        f"{score.time_per_point.value} time. Ties go to less time, then to more money.",
        "Solo game": _solo_game(box),
    }


def _solo_game(box: Box) -> str:
    text = (
        "Your score earns the highest medal that it reaches, and you win at your difficulty's. Easy, Normal, Hard and "
        f"Very Hard need {listed(box.score.solo_targets.value)} points"
    )
    if box.target_changes is None:
        return f"{text}."
    return f"{text} on the 4x3 plot. The plot and modules change that. Press ? as you choose an action to see yours."


def _components(box: Box) -> dict[str, str]:
    numbers, prices = box.numbers, box.prices
    module = f"${prices.module.value}, and ${prices.floor.value} more for each floor up."
    special = f"{module} One to a clinic; one of each is sold a round, and you buy one special module a round."
    return {
        "Service hub": f"{module} One to a floor of a building. Idle doctors and nurses wait here. One of each service "
        "is sold a round, and you buy one hub a round.",
        "Treatment room": f"{module} Works when beside a hub on its floor and adjacent to a supply room. Holds "
        "2 patients of the hub's service, 2 doctors and any nurses.",
        "Supply room": f"{module} Lets the treatment rooms next to it work, and holds one orderly.",
        "Operating room": f"{special} It goes beside a hub. One doctor and one nurse treat any colour of that service.",
        "Outpatient services": f"{special} Never adjacent to a treatment room. One doctor treats anyone for half the "
        "fee, and the patient takes no time to get there.",
        "Laboratory": f"{special} Its doctor rises {numbers.laboratory_levels.value} levels in Admin, which gains "
        f"{numbers.laboratory_popularity.value} popularity.",
        "Triage": f"{special} It goes on the ground. Once it has an entrance, it takes {numbers.triage_time.value} off "
        "each round's time.",
        "Conveyor": f"${prices.conveyor.value}, and more for each floor up. In a module, in a straight line with one "
        "that you have. All of yours are one network.",
        "Entrance": f"${prices.entrance.value}. A way in, and {numbers.queue_points_per_entrance.value} more queue "
        "points for each Admit. It goes on a side of a ground-floor module that faces no module.",
        "Helipad": f"${prices.helipad.value}. An entrance on top of a module, one to a building. Nothing is built "
        "over it.",
        "Garden": f"${prices.garden.value}. On an empty ground space. It adds "
        f"${box.business.garden_fee.value} to each fee in a treatment room beside it.",
        "Parking lot": f"${prices.lot.value}, for {numbers.lot_cars.value} cars, or "
        f"{numbers.upgraded_lot_cars.value} after a ${prices.upgrade.value} upgrade. Either is a component, and lets "
        "you rearrange all your cars, unless a module in play allows fewer.",
    }


def _extension(box: Box) -> dict[str, str]:
    expansions = expansions_in(box)
    texts = {expansion.option.title: expansion.about(box) for expansion in expansions}
    goals = " ".join(f"{goal.title} (type {key})." for key, goal in judged_goals(expansions).items())
    if goals:
        texts["Solitaire goals"] = (
            "Start a solo game with the option goal, which switches on its modules. A goal counts whatever your "
            f"score, though to win you must also reach the target. {goals}"
        )
    return texts


def topics(box: Box) -> list[Topic]:
    return [
        *(Topic(title, "Rules", text) for title, text in _rules(box).items()),
        Topic("Typing moves", "Notation", _NOTATION),
        *(Topic(title, "Component", text) for title, text in _components(box).items()),
        *(Topic(title, "7th Extension", text) for title, text in _extension(box).items()),
    ]
