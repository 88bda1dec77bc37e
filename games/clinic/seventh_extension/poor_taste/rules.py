"""The rules of Poor Taste."""

from collections.abc import Mapping
from functools import partial

from engine import Event, Option
from engine.wording import count
from games.clinic.box import Box
from games.clinic.hooks import Expansion, JudgedGoal, Lines, lesson_in
from games.clinic.offers import Offer, Question, do_nothing
from games.clinic.pieces import OUTSIDE, TREATMENT
from games.clinic.rules.rooms import spaces_with
from games.clinic.rules.routes import routes_over
from games.clinic.seventh_extension.poor_taste import goal
from games.clinic.seventh_extension.poor_taste.advice import DogAdvisor
from games.clinic.seventh_extension.poor_taste.state import Dog, DogNumbers
from games.clinic.seventh_extension.statues.state import statue_of
from games.clinic.state import Clinic, Position, State

_ASK_WALK = "dog"


def _walk_straight(clinic: Clinic, seat: int, room: str, time: int) -> list[Event]:
    clinic.update(Dog, at=room)
    clinic.walked += time
    return [Event(f"The dog went to {room} ({time} time)", seat)]


def _walk_by_statue(clinic: Clinic, seat: int, room: str, time: int) -> list[Event]:
    clinic.update(Dog, at=room, poops=clinic.state_of(Dog).poops + 1)
    clinic.walked += time
    return [Event(f"The dog went to {room} by way of the statue, and left a poop ({time} time)", seat, rule="poop")]


def _walks(position: Position, seat: int) -> list[Offer]:
    clinic = position.clinics[seat]
    statue = statue_of(clinic)
    start = clinic.state_of(Dog).at
    ground = frozenset((*clinic.modules, *clinic.gardens, statue))
    from_start = routes_over(position, clinic, ground, start)
    rooms = [room for room in spaces_with(clinic, TREATMENT) if room in from_start]

    offers = []
    if statue in from_start:
        points = position.box.numbers_of(DogNumbers).poop_points.value
        from_statue = routes_over(position, clinic, ground, statue)
        for time, room in sorted((from_start[statue].time + from_statue[room].time, room) for room in rooms):
            play = partial(_walk_by_statue, clinic, seat, room, time)
            detail = f"{time} time, for {points} points"
            offers.append(Offer(f"dog statue {room}", f"By the statue to {room}", play, detail, room))
    offers.append(Offer("dog stays", "The dog stays", do_nothing))
    # A dog that goes by the statue leaves a poop, so a straight walk goes round it.
    straight = routes_over(position, clinic, ground - {statue}, start)
    for room in rooms:
        if room != start and room in straight:
            time = straight[room].time
            play = partial(_walk_straight, clinic, seat, room, time)
            offers.append(Offer(f"dog {room}", f"Straight to {room}", play, f"{time} time"))
    return offers


class PoorTaste(Expansion):
    option = Option("poor-taste", "Poor Taste", "A dog scores at the statue. Needs Statues.", needs=("statues",))
    numbers_type = DogNumbers
    state_type = Dog
    advisor = DogAdvisor()
    lesson = lesson_in(__package__)
    goals = (JudgedGoal(goal.POOPS, goal.progress),)
    rules = ("poop",)

    def about(self, box: Box) -> str:
        return (
            "Needs Statues. Your dog starts outside, with no car or wage. After the other walks it may go to a "
            "treatment room, even its own, at 1 time a space, over gardens too. By way of the statue it leaves a poop, "
            f"which is worth {box.numbers_of(DogNumbers).poop_points.value} at the end."
        )

    def after_walking(self, state: State, seat: int) -> list[Event]:
        clinic = state.clinics[seat]
        if statue_of(clinic):
            clinic.asks += (_ASK_WALK,)
        return []

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if ask != _ASK_WALK:
            return None
        return Question("Walk the dog", "It ends in a treatment room.", _walks(position, seat))

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        poops = clinic.state_of(Dog).poops
        return [(count(poops, "poop"), poops * position.box.numbers_of(DogNumbers).poop_points.value)]

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        dog = clinic.state_of(Dog)
        where = "outside" if dog.at == OUTSIDE else f"at {dog.at}"
        return [f"The dog is {where}, and has left {count(dog.poops, 'poop')}"]

    def from_version_1(self, places: dict[str, list[str]], counts: dict[str, int]) -> Mapping[str, object]:
        return {"at": places.pop("dog", [OUTSIDE])[0], "poops": counts.pop("poops", 0)}
