"""The table options, and the numbers that they change."""

from collections.abc import Mapping

from msgspec import Struct

from engine import FIRST_PLAYER, Option
from games.dice_hospital.box import Numbers

OPTIONS = (
    Option(
        "administrators",
        "Administrators",
        "Each hospital has a small power of its own. Leave them out of a first game.",
        default="on",
        seats=(2, 3, 4),
    ),
    Option("opening-crisis", "Opening Crisis", "Start with five patients."),
    Option("epidemic", "Nationwide Epidemic", "Every intake brings each hospital one more patient."),
    Option("superbug", "Resistant Superbug", "Neglected patients fall two steps."),
    Option("harder-fatalities", "Harder fatalities", "Solo: a fatality costs 4 points.", seats=(1,)),
    Option("harder-reports", "Harder reports", "Solo: reports still open at the end cost double.", seats=(1,)),
    FIRST_PLAYER,
)


class Variant(Struct, frozen=True):
    administrators: bool
    starting_values: tuple[int, ...]
    epidemic: bool
    neglect: int
    fatality_cost: int
    open_report_factor: int


def variant(options: Mapping[str, str], seats: int, numbers: Numbers) -> Variant:
    on = {option.name for option in OPTIONS if option.applies(seats) and options[option.name] == "on"}
    return Variant(
        administrators="administrators" in on,
        starting_values=(numbers.crisis_values if "opening-crisis" in on else numbers.starting_values).value,
        epidemic="epidemic" in on,
        neglect=(numbers.superbug_neglect if "superbug" in on else numbers.neglect).value,
        fatality_cost=(numbers.harder_fatality_cost if "harder-fatalities" in on else numbers.fatality_cost).value,
        open_report_factor=2 if "harder-reports" in on else 1,
    )
