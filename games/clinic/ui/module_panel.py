"""The panel's steps for the questions that expansions ask."""

from msgspec.structs import replace

from engine import Choice, Menu, Step
from games.clinic.hooks import Offer, Question, in_play
from games.clinic.rules.questions import open_questions
from games.clinic.state import Task, View
from games.clinic.ui.summary import clinic_subject, numbered

_AS_BUTTONS = 2
_WORDS_ON_BUTTONS = 16
"""Two offers that take more words than this are too much to show at once."""
_LONGEST_RULE = 20
"""A rule of more words than this is left to the step's explanation."""
_AFTER_THE_ACTIONS = (Task.MOVE, Task.CARE, Task.BUSINESS)


def _marks(view: View, question: Question) -> dict[str, str]:
    """Return the picture's label for each place on offer: a space's own name, or a number for a street or corner."""
    numbers = numbered(offer.place for offer in question.offers if offer.place)
    return {place: place if place in view.plot.spaces else number for place, number in numbers.items()}


def _offer_choice(offer: Offer, marks: dict[str, str]) -> Choice:
    mark = marks.get(offer.place, "")
    label = f"{mark}: {offer.label}" if mark.isdigit() else offer.label
    return Choice(label, offer.notation, offer.detail)


def question_step(view: View, seat: int, question: Question) -> Step:
    """Ask a question. The proposal and the next offer are buttons unless they kill, and the rest are a list."""
    marks = _marks(view, question)
    safe = [offer for offer in question.offers[:_AS_BUTTONS] if not offer.fatal]
    if sum(len(f"{offer.label} {offer.detail}".split()) for offer in safe) > _WORDS_ON_BUTTONS:
        safe = safe[:1]
    buttons = tuple(_offer_choice(offer, marks) for offer in safe)
    others = tuple(_offer_choice(offer, marks) for offer in question.offers if offer not in safe)
    menus = [Menu("Proposal", buttons, buttons=True), Menu("Other choices" if buttons else "Choices", others)]
    return Step(
        question.prompt,
        menus=tuple(menu for menu in menus if menu.choices),
        subjects=(clinic_subject(seat),),
        hint=question.rule if len(question.rule.split()) <= _LONGEST_RULE else "",
        marks=tuple(marks.items()),
    )


def with_extras(view: View, seat: int, path: str, step: Step) -> Step:
    """Add what the expansions allow now. Each is a button that opens its own step, so none is played by a slip."""
    extras = {question.prompt: question for question in open_questions(view, seat)}
    if path in extras:
        return question_step(view, seat, extras[path])
    if path:
        return step

    clinic = view.clinics[seat]
    facts = list(step.facts)
    if clinic.task not in _AFTER_THE_ACTIONS:
        for expansion in in_play(view):
            facts += expansion.forecast(view, clinic)
    menus = list(step.menus)
    if extras:
        buttons = tuple(Choice(f"{prompt}…", opens=prompt) for prompt in extras)
        menus.append(Menu("Modules", buttons, buttons=True, quiet=True))
    return replace(step, facts=tuple(facts), menus=tuple(menus))
