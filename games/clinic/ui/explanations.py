"""What ? says: the step that the panel shows, and then each thing that is on it."""

from collections.abc import Iterable

from engine import Plan, Topic
from engine.options import daily_target
from engine.wording import listed
from games.clinic import pieces
from games.clinic.hooks import Expansion, Question, in_play
from games.clinic.medals import medals
from games.clinic.pieces import SERVICES, Role, name_of
from games.clinic.rules import building, walking
from games.clinic.rules.questions import open_questions
from games.clinic.state import Clinic, Task, View
from games.clinic.ui import topics
from games.clinic.ui.foresight import action_key
from games.clinic.ui.intake_panel import QUEUE
from games.clinic.ui.move_panel import CARS, OTHER_WAYS, suggestion_lines
from games.clinic.ui.pages import without_page
from games.clinic.ui.panel import PARK, is_parking
from games.clinic.ui.project_panel import project_step
from games.clinic.ui.summary import PLANNED

_THINGS_OF_A_TASK = {
    Task.NONE: ("Actions", "Final score"),
    Task.LAYOUT: ("Service hub", "Treatment room", "Supply room", "Entrance"),
    Task.BONUS: ("Colours", "Nurse", "Orderly", "Parking lot", "Entrance", "Garden"),
    Task.CHOOSE: ("Build", "Hire", "Admit", "Colours", "Business", "Final score"),
    Task.HIRE: ("Colours", "Doctor", "Nurse", "Orderly", "Business", "Parking"),
    Task.ADMIT: ("Patient", "Colours", "Queue points", "Parking"),
    Task.MOVE: ("Colours", "Patient", "Time", "Move"),
    Task.CARE: ("Colours", "Patient", "Care"),
    Task.BUSINESS: ("Business", "Admin", "Final score"),
}
_TITLES_OF_PIECES = {pieces.UPGRADE: "Parking lot"} | dict.fromkeys(SERVICES, "Service hub")


def _steps(view: View) -> dict[str, tuple[str, str]]:
    """Return a title and an explanation for each task, and for each further step by its path."""
    numbers = view.box.numbers
    return {
        Task.NONE: (
            "How to win",
            f"Cure patients for fees, and turn the fees into popularity. Each popularity is a point. The score is "
            f"counted after round {numbers.rounds.value}.",
        ),
        Task.LAYOUT: (
            "Your first clinic",
            "You win by curing patients and turning their fees into points. Every ready-made layout gives you a "
            "working psychiatry room, an entrance and a white doctor. They differ in the ground that they leave free.",
        ),
        Task.BONUS: ("Your bonus", "Take one free gift before the first round. New staff bring a car to park."),
        Task.CHOOSE: (
            "Choosing an action",
            "A cure takes a patient, a working room and a doctor. Admit brings patients, Build rooms and Hire staff. "
            "You take three actions a round, each at most twice, and then your doctors treat whom they can. "
            "Choices are secret until all have chosen.",
        ),
        Task.BUILD: (
            "Building",
            "A treatment room works beside a hub, which sets whom it treats, and next to a supply room. Pick a project "
            f"to see it on your plot before you pay, or go piece by piece. A Build is "
            f"{numbers.components_per_build.value} components, and a new room's supply room does not count.",
        ),
        Task.HIRE: (
            "Hiring",
            "Take up to one doctor, and one nurse or orderly. You pay the price now, and the wage every round. Each "
            "doctor cures one patient a round, so hire for the patients that you have or will admit.",
        ),
        Task.ADMIT: (
            "Admitting",
            "Take the front patient of a row, which is on its right. Patients pay only when cured, so take those for "
            "whom you have a working room of their service, and a doctor of their colour or nurses to make up for it.",
        ),
        Task.MOVE: (
            "Moving and treating",
            "Your people walk to their rooms, and each doctor cures one patient there. Accept plays the walks and "
            "cures that earn most, and each arrow is a walk with its time. You may send anyone yourself, and the "
            "rest is worked out again.",
        ),
        Task.CARE: (
            "Treating",
            "Each doctor cures one patient in the same room. Accept plays the cures that earn most.",
        ),
        Task.BUSINESS: (
            "Turning money into points",
            "Fees pay the wages and upkeep. What is left of them may buy popularity, at 1 point each, but only now. "
            "What you keep pays for building and hiring, and can never buy popularity.",
        ),
        PARK: (
            "Parking a car",
            "Everyone brings a car. No module can be built beside one, so park far from where you want to grow. The "
            "picture numbers the places, and 1 is least in the way.",
        ),
        QUEUE: (
            "Reordering the queue",
            "Only a row's front patient can be admitted. Swap two to bring a better one forward, or move one to the "
            "next row, where they need that row's service. Each change costs a queue point.",
        ),
        OTHER_WAYS: (
            "Other ways",
            "You may take the suggested walks and choose the cures yourself, or stop here. Stopping saves time, but "
            "whoever is not cured pays nothing and gets worse.",
        ),
        CARS: (
            "A car leaves",
            "A car leaves for each patient who is cured or dies. Free the ground that you want most.",
        ),
    }


def _people(view: View) -> dict[str, str]:
    numbers, pay = view.box.numbers, view.box.business
    return {
        "Colours": "Patients and doctors run white, yellow, orange, red. A doctor cures a patient of the same colour "
        "alone, and needs one nurse for each colour between them, up or down.",
        "Doctor": "A doctor cures one patient a round, and falls one colour after each round, down to white.",
        "Nurse": "A nurse helps with one cure a round, and makes up for one colour between doctor and patient.",
        "Orderly": f"An orderly needs a supply room, and takes up to ${pay.orderly_saving.value} off each upkeep.",
        "Patient": f"From white to red, a cure pays {topics.amounts(pay.fees.value)}. Whoever is not cured gets one "
        f"colour worse after the round, and a red one dies: −{numbers.death_popularity.value} popularity. Patients "
        "cost points while they are in your clinic, and at the end.",
        "Queue points": f"Each entrance and helipad gives {numbers.queue_points_per_entrance.value} to an Admit. "
        "Admitting a patient takes one, and so does each change to the queue.",
        "Time": f"Each step that anyone walks takes 1 time, and every {view.box.score.time_per_point.value} time "
        "cost 1 point. Rooms near an entrance save time.",
    }


def _medals(view: View) -> list[Topic]:
    if view.seats > 1:
        return []
    if (target := daily_target(view.options)) is not None:
        return [Topic("Winning", "Rules", f"End this round with at least {target} points.")]
    needs = listed(f"{medal.name} at {medal.score}" for medal in medals(view))
    return [Topic("Medals", "Rules", f"Your final score earns the highest that it reaches: {needs}.")]


def _things(view: View, titles: Iterable[str]) -> list[Topic]:
    known = {topic.title: topic for topic in topics.topics(view.box)}
    known |= {title: Topic(title, "Rules", text) for title, text in _people(view).items()}
    return [known[title] for title in dict.fromkeys(titles)]


def _titles_of(view: View, built: Iterable[str]) -> list[str]:
    """Return the topic of each piece. One that an expansion adds is explained by that expansion's."""
    added = {piece: expansion.option.title for expansion in in_play(view) for piece in expansion.modules}
    titles = _TITLES_OF_PIECES | added
    return [titles.get(piece, name_of(piece).capitalize()) for piece in built]


def _step(view: View, key: str) -> Topic:
    title, text = _steps(view)[key]
    return Topic(title, "Step", text)


def _asker(view: View, seat: int, question: Question) -> Expansion:
    asks = view.clinics[seat].asks
    for expansion in in_play(view):
        own = [expansion.question(view, seat, asks[0])] if asks else expansion.extras(view, seat)
        if any(one and one.prompt == question.prompt for one in own):
            return expansion
    raise LookupError(f"no expansion in play asks {question.prompt!r}")


def _building(view: View, seat: int, path: str) -> list[Topic]:
    clinic = view.clinics[seat]
    sites = building.sites(view, clinic)
    piece = clinic.free_pieces[0] if clinic.free_pieces else path
    if piece in sites:
        text = "Each place says what the piece would do there, and the best come first. B2/1 is the floor above B2."
        return [Topic(f"Placing the {name_of(piece)}", "Step", text), *_things(view, _titles_of(view, [piece]))]
    if preview := project_step(view, seat, path):
        text = "The picture shows the new pieces in gold, and nothing is paid until you build. B2/1 is above B2."
        planned = [label.removeprefix(PLANNED) for _, label in preview.marks]
        return [Topic("Before you build", "Step", text), *_things(view, _titles_of(view, planned))]
    return [_step(view, Task.BUILD), *_things(view, _titles_of(view, sites))]


def _is_building(clinic: Clinic) -> bool:
    return clinic.task is Task.BUILD or bool(clinic.free_pieces) or clinic.may_rearrange


def _base_step(view: View, seat: int, path: str) -> list[Topic]:
    clinic = view.clinics[seat]
    if is_parking(clinic, path):
        return [_step(view, PARK), *_things(view, ["Parking", "Parking lot"])]
    if _is_building(clinic):
        return _building(view, seat, path)
    further = {Task.ADMIT: QUEUE, Task.MOVE: OTHER_WAYS, Task.CARE: OTHER_WAYS, Task.BUSINESS: CARS}
    explained = [_step(view, path if path == further.get(clinic.task) else clinic.task)]
    if clinic.task is Task.MOVE and path in walking.walkers(clinic):
        text = "Choose where this person ends the round. The other walks and the cures are then worked out again."
        explained = [Topic("Sending someone", "Step", text)]
    elif clinic.task in (Task.MOVE, Task.CARE) and clinic.everyone(Role.PATIENT):
        explained.append(Topic("What Accept plays", "Step", suggestion_lines(view, clinic)))
    if clinic.task is Task.CHOOSE:
        explained += _medals(view)
    return explained + _things(view, _THINGS_OF_A_TASK[clinic.task])


def explain(view: View, path: str) -> list[Topic]:
    seat, path = view.seat, without_page(path)
    if seat is None or seat not in view.waiting:
        return [_step(view, Task.NONE), *_things(view, _THINGS_OF_A_TASK[Task.NONE])]
    questions = open_questions(view, seat)
    for question in questions:
        if view.clinics[seat].asks or question.prompt == path:
            about = _things(view, [_asker(view, seat, question).option.title])
            return [Topic(question.prompt, "Step", question.rule), *about]
    explained = _base_step(view, seat, path)
    if not path:
        explained += [Topic(question.prompt, "Step", question.rule) for question in questions]
    return explained


def explain_plan(view: View, plan: Plan) -> list[Topic]:
    """A plan with choices is a Hire, an Admit or a choice of action. The others use the panel's own steps."""
    actions = {action_key(view, task): task for task in (Task.HIRE, Task.ADMIT)}
    task = actions.get(plan.key, Task.CHOOSE)
    return [_step(view, task), *_things(view, _THINGS_OF_A_TASK[task])]
