"""The base game's actions and decks. It answers the same hooks as an expansion, and is always in play."""

from collections.abc import Iterable, Mapping

from engine import Option
from games.rush_md.box import DIFFICULTIES, EPIDEMIC, HOSPITALIZED, REGULAR, RESEARCH, Box
from games.rush_md.hooks import Action, Expansion
from games.rush_md.rules.admission import ADMIT, Hospitalize
from games.rush_md.rules.exams import IMAGING, IMAGING_SIGNS, LAB_SIGNS, LABS
from games.rush_md.rules.goals import GOALS
from games.rush_md.rules.stores import Donate, StoreMedicine, StoreOrgan
from games.rush_md.rules.treating import TREATMENTS


class Core(Expansion):
    title = "Overview"
    options = (
        Option(RESEARCH, "Research Tasks", "A goal for each round's discharges."),
        Option(
            "difficulty",
            "Difficulty",
            "Harder means a higher target, and fewer mistakes allowed.",
            DIFFICULTIES,
            "normal",
        ),
    )
    rules = (
        "discharge", "error", "death", "overtreatment", "epidemic", "epidemic ended", "research",
        "miss", "fall", "slow", "lost",
    )  # fmt: skip
    objectives = "base"
    goals = GOALS
    signs = (*LAB_SIGNS, *IMAGING_SIGNS)
    slots = (
        "admit", "hospitalize", "outpatients", "ward", "exam", "organs", "surgery", "medicine", "donation", "bank",
    )  # fmt: skip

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
        return (ADMIT, Hospitalize(), *LABS, *IMAGING, *TREATMENTS, StoreMedicine(), Donate(), StoreOrgan())

    def decks(self, options: Mapping[str, str]) -> Mapping[str, str]:
        decks = [REGULAR, HOSPITALIZED, EPIDEMIC]
        if options[RESEARCH] == "on":
            decks.append(RESEARCH)
        decks += [exam.pile for exam in (*LABS, *IMAGING)]
        return {deck: deck for deck in decks}
