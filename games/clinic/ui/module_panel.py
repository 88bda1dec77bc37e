"""The panel's steps for the expansion modules' decisions."""

from msgspec.structs import replace

from engine import Choice, Menu, Step
from games.clinic.hooks import Question, in_play
from games.clinic.rules.questions import open_questions
from games.clinic.state import Task, View
from games.clinic.ui.summary import floors_of, tracks_line

_AS_BUTTONS = 2


def question_step(view: View, seat: int, question: Question) -> Step:
    """The proposal and the next are buttons. Streets and corners are numbered, as on the picture."""
    places = dict.fromkeys(offer.place for offer in question.offers if offer.place)
    marks = {place: place if place in view.plot.adjacent else str(number) for number, place in enumerate(places, 1)}
    choices = tuple(
        Choice(
            f"{marks[one.place]}: {one.label}" if marks.get(one.place, "").isdigit() else one.label,
            one.notation,
            one.detail,
        )
        for one in question.offers
    )
    menus = [Menu("Proposal", choices[:_AS_BUTTONS], buttons=True), Menu("Other choices", choices[_AS_BUTTONS:])]
    return Step(
        question.prompt,
        (tracks_line(view.clinics[seat]),),
        tuple(menu for menu in menus if menu.choices),
        subjects=floors_of(seat, places),
        hint=question.rule,
        marks=tuple(marks.items()),
    )


def with_extras(view: View, seat: int, path: str, step: Step) -> Step:
    """Each thing that a module allows now is a button that opens its own step, so none is played by a slip."""
    extras, clinic = {question.prompt: question for question in open_questions(view, seat)}, view.clinics[seat]
    if path in extras:
        return question_step(view, seat, extras[path])
    if path:
        return step
    menu = Menu("Modules", tuple(Choice(f"{prompt}…", opens=prompt) for prompt in extras), buttons=True)
    acting = clinic.task not in (Task.MOVE, Task.CARE, Task.BUSINESS)
    ahead = [line for one in in_play(view) for line in one.forecast(view, clinic) if acting]
    return replace(step, facts=(*step.facts, *ahead), menus=(*step.menus, *[menu] * bool(extras)))
