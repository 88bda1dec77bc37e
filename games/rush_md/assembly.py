"""The base game's own part, and the expansions after it in the order of their checks."""

from collections.abc import Iterable, Mapping

from games.rush_md.box import EPIDEMIC, HOSPITALIZED, REGULAR, RESEARCH, Box
from games.rush_md.hooks import EXPANSIONS, Action, Expansion
from games.rush_md.icu.department import Department, base_exams
from games.rush_md.icu.unit import Unit
from games.rush_md.maternity_dental.dental import Dental
from games.rush_md.maternity_dental.maternity import Maternity
from games.rush_md.rules.admission import Admit, Hospitalize
from games.rush_md.rules.stores import Donate, StoreMedicine, StoreOrgan
from games.rush_md.rules.treating import GIVINGS


class Base(Expansion):
    title = "Overview"
    rules = (
        *("discharge", "error", "death", "overtreatment", "epidemic", "epidemic ended", "research"),
        *("miss", "fall", "slow", "lost"),
    )

    def is_on(self, options: Mapping[str, str]) -> bool:
        return True

    def about(self, box: Box) -> str:
        return (
            f"You run a hospital together for {box.numbers.rounds.value} rounds. Admit patients, examine them, and "
            "give each exactly what their cards list before the round ends. Discharges earn Reputation. Mistakes cost "
            "Medical Points (MP), and at 0 you lose at once. You win if you meet the Objective at the end. Play by "
            "post is our own adaptation, and the card faces are house values."
        )

    def actions(self, options: Mapping[str, str]) -> Iterable[Action]:
        return (Admit(), Hospitalize(), *base_exams(options), *GIVINGS, StoreMedicine(), Donate(), StoreOrgan())

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        decks = (REGULAR, HOSPITALIZED, EPIDEMIC, *[RESEARCH] * (options[RESEARCH] == "on"))
        return {deck: deck for deck in (*decks, *(exam.pile for exam in base_exams(options)))}


PARTS = [Base(), Unit(), Maternity(), Dental(), Department()]
EXPANSIONS += PARTS
