"""Poor Taste: a dog visits the statue."""

from functools import partial

from engine import Event, Option
from engine.wording import count
from games.clinic.box import Box
from games.clinic.hooks import Expansion, Lines, Offer, Question
from games.clinic.pieces import OUTSIDE, TREATMENT
from games.clinic.rules.routes import routes_over
from games.clinic.seventh_extension.statues import STATUE
from games.clinic.state import Clinic, Position, State

DOG, POOPS = "dog", "poops"


def kennel(clinic: Clinic) -> str:
    return (*clinic.kept(DOG), OUTSIDE)[0]


def _walk(clinic: Clinic, seat: int, room: str, time: int, poops: int) -> list[Event]:
    clinic.keep(DOG, room)
    clinic.count(POOPS, poops)
    clinic.walked += time
    way = " by way of the statue, and left a poop" * poops
    return [Event(f"The dog went to {room}{way} ({time} time)", seat, rule="poop" if poops else "")]


class PoorTaste(Expansion):
    option = Option("poor-taste", "Poor Taste", "A dog scores at the statue. Needs Statues.", needs=("statues",))
    rules = ("poop",)

    def about(self, box: Box) -> str:
        return (
            "Needs Statues. Your dog starts outside, with no car or wage. After the other walks it may go to a "
            "treatment room, even its own, at 1 time a space, over gardens too. By way of the statue it leaves a poop, "
            f"which is worth {box.extension.poop_points.value} at the end."
        )

    def after_walking(self, state: State, seat: int) -> list[Event]:
        state.clinics[seat].asks += (DOG,) * len(state.clinics[seat].kept(STATUE))
        return []

    def question(self, position: Position, seat: int, ask: str) -> Question | None:
        if ask != DOG:
            return None
        clinic = position.clinics[seat]
        statue, here = clinic.kept(STATUE)[0], kennel(clinic)
        ground = frozenset((*clinic.modules, *clinic.gardens, statue))
        there, back = (routes_over(position, clinic, ground, start) for start in (here, statue))
        rooms = [room for room, piece in clinic.modules.items() if piece == TREATMENT and room in there]
        visits = sorted((there[statue].time + back[room].time, room) for room in rooms if statue in there)
        points = position.box.extension.poop_points.value
        offers = [
            *(
                Offer(
                    f"dog statue {room}",
                    f"By the statue to {room}",
                    partial(_walk, clinic, seat, room, time, 1),
                    f"{time} time, for {points} points",
                    room,
                )
                for time, room in visits
            ),
            Offer("dog stays", "The dog stays", list),
            *(
                Offer(
                    f"dog {room}",
                    f"Straight to {room}",
                    partial(_walk, clinic, seat, room, there[room].time, 0),
                    f"{there[room].time} time",
                )
                for room in rooms
                if room != here
            ),
        ]
        return Question("Walk the dog", "It ends in a treatment room.", offers)

    def final_score(self, position: Position, clinic: Clinic) -> Lines:
        return [(count(clinic.tally(POOPS), "poop"), clinic.tally(POOPS) * position.box.extension.poop_points.value)]

    def notes(self, position: Position, clinic: Clinic) -> list[str]:
        return [f"The dog is at {kennel(clinic)}, and has left {count(clinic.tally(POOPS), 'poop')}"]
