"""The table options, and the numbers that they change."""

from collections.abc import Mapping

from msgspec import Struct

from engine import FIRST_PLAYER, Option
from games.dice_hospital.box import Numbers

OPTIONS = (
    Option(
        "administrators",
        "Administrators",
        "Adds a small power for each hospital. Leave it out of a first game.",
        default="on",
        seats=(2, 3, 4),
    ),
    Option("opening-crisis", "Opening Crisis", "Adds two starting patients, so you begin with five."),
    Option("epidemic", "Nationwide Epidemic", "Adds one more patient to every intake, so beds run short."),
    Option("superbug", "Resistant Superbug", "Untreated patients fall by 2, not 1, so they die sooner."),
    Option("harder-fatalities", "Harder fatalities", "Solo: each death costs 4 points, not 2.", seats=(1,)),
    Option("harder-reports", "Harder reports", "Solo: every unfiled report costs double at the end.", seats=(1,)),
    FIRST_PLAYER,
)
FIRST_GAME = {"administrators": "off"}


class Variant(Struct, frozen=True):
    administrators: bool
    starting_values: tuple[int, ...]
    epidemic: bool
    neglect: int
    """An untreated patient falls by this many steps."""
    fatality_cost: int
    open_report_factor: int
    """A report that is still open at the end costs this many times its points."""
    covered_report_factor: int
    """One that is still covered costs this many times its points."""

    def names(self, numbers: Numbers) -> set[str]:
        """Return the names of the options that make this game differ from the plain one."""
        differs = {
            "opening-crisis": self.starting_values != numbers.starting_values.value,
            "epidemic": self.epidemic,
            "superbug": self.neglect != numbers.neglect.value,
            "harder-fatalities": self.fatality_cost != numbers.fatality_cost.value,
            "harder-reports": self.open_report_factor > 1,
        }
        return {name for name, is_on in differs.items() if is_on}


def choose_variant(options: Mapping[str, str], seats: int, numbers: Numbers) -> Variant:
    switched_on = {option.name for option in OPTIONS if option.applies(seats) and options[option.name] == "on"}
    starting_values = numbers.crisis_values if "opening-crisis" in switched_on else numbers.starting_values
    neglect = numbers.superbug_neglect if "superbug" in switched_on else numbers.neglect
    fatality_cost = numbers.harder_fatality_cost if "harder-fatalities" in switched_on else numbers.fatality_cost
    report_factor = 2 if "harder-reports" in switched_on else 1
    return Variant(
        administrators="administrators" in switched_on,
        starting_values=starting_values.value,
        epidemic="epidemic" in switched_on,
        neglect=neglect.value,
        fatality_cost=fatality_cost.value,
        open_report_factor=report_factor,
        covered_report_factor=report_factor,
    )
