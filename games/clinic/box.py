"""The components, checked and ready to look up."""

from functools import lru_cache
from importlib.resources import files
from typing import Annotated

from msgspec import Meta, Struct

from engine import Components
from engine.components import Standing, Valued

SHIPPED_TEXT = files(__package__).joinpath("components.toml").read_text("utf-8")
SHIPPED = Components.from_toml(SHIPPED_TEXT)

Amount = Annotated[int, Meta(ge=0, le=999)]
Some = Annotated[int, Meta(ge=1, le=99)]
Few = Annotated[int, Meta(ge=1, le=6)]
Four = Valued[tuple[Amount, Amount, Amount, Amount]]
Six = Annotated[tuple[Amount, ...], Meta(min_length=6, max_length=6)]
Space = Annotated[str, Meta(pattern=r"^[A-C][1-3](/[12])?$")]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Numbers(Section, frozen=True):
    rounds: Valued[Annotated[int, Meta(ge=1, le=9)]]
    starting_money: Valued[Amount]
    bonus_money: Valued[Amount]
    components_per_build: Valued[Few]
    queue_points_per_entrance: Valued[Few]
    pre_admissions_per_service: Valued[Few]
    lot_cars: Valued[Few]
    upgraded_lot_cars: Valued[Few]
    triage_time: Valued[Amount]
    laboratory_levels: Valued[Few]
    laboratory_popularity: Valued[Amount]
    death_popularity: Valued[Amount]
    doctors: Valued[tuple[Some, Some, Some, Some]]
    patients: Valued[tuple[Some, Some, Some, Some]]


class Prices(Section, frozen=True):
    module: Valued[Amount]
    conveyor: Valued[Amount]
    floor: Valued[Amount]
    entrance: Valued[Amount]
    helipad: Valued[Amount]
    garden: Valued[Amount]
    lot: Valued[Amount]
    upgrade: Valued[Amount]
    doctors: Valued[tuple[Amount, Amount, Amount, Amount, Amount]]
    nurse: Valued[Amount]
    orderly: Valued[Amount]
    popularity: Valued[Some]


class Business(Section, frozen=True):
    fees: Valued[tuple[Some, Some, Some, Some]]
    garden_fee: Valued[Amount]
    doctor_wages: Four
    nurse_wage: Valued[Amount]
    orderly_wage: Valued[Amount]
    upkeep: Valued[Amount]
    orderly_saving: Valued[Amount]


class Supply(Section, frozen=True):
    hub: Four
    treatment: Four
    supply: Four
    special: Four
    conveyor: Four
    entrance: Four
    helipad: Four
    lot: Four
    garden: Four
    nurse: Four
    orderly: Four


class Score(Section, frozen=True):
    doctors: Four
    nurse: Valued[Amount]
    rooms: Four
    building: Valued[Amount]
    patients: Four
    time_per_point: Valued[Some]
    solo_targets: Four


class ReadyMade(Section, frozen=True):
    standing: Standing
    about: Annotated[str, Meta(max_length=80)]
    psychiatry: Space
    treatment: Space
    supply: Space
    entrance: Annotated[str, Meta(pattern=r"^[A-C][1-3][nesw]$")]


class Extension(Section, frozen=True):
    statue_fee: Valued[Amount]
    statue_surcharge: Valued[Amount]
    poop_points: Valued[Amount]
    lamps_each: Valued[Amount]
    lamp_price: Valued[Amount]
    dark_parking: Valued[Amount]
    lit_car_points: Valued[Amount]
    dark_car_cost: Valued[Amount]
    power_supplies: Valued[Amount]
    rescue_fee: Valued[Amount]
    trucks_each: Valued[Amount]
    truck_price: Valued[Amount]
    truck_income: Valued[Amount]
    truck_points: Valued[Amount]
    lunch_times: Valued[Six]
    lunch_worsens: Valued[Annotated[tuple[tuple[Amount, Amount, Amount], ...], Meta(min_length=6, max_length=6)]]
    lunch_popularity: Valued[Six]
    buses_each: Valued[Amount]
    taxis_each: Valued[Amount]
    unseen_cost: Valued[Amount]
    elders: Valued[Annotated[tuple[Annotated[int, Meta(ge=0, le=4)], ...], Meta(max_length=9)]]
    faucet_price: Valued[Amount]
    elder_fee: Valued[Amount]
    flasks_each: Valued[Amount]


class Contents(Section, frozen=True):
    numbers: Numbers
    prices: Prices
    business: Business
    supply: Supply
    score: Score
    extension: Extension
    layouts: dict[Annotated[str, Meta(pattern=r"^[a-z]{2,20}$")], ReadyMade]


class Box:
    """Not a Struct, so that a saved state can leave it out."""

    def __init__(self, contents: Contents) -> None:
        self.numbers, self.prices, self.business = contents.numbers, contents.prices, contents.business
        self.supply, self.score, self.layouts = contents.supply, contents.score, contents.layouts
        self.extension = contents.extension


@lru_cache(maxsize=16)
def open_box(components: Components | None = None) -> Box:
    return Box(components.read(Contents)) if components else open_box(SHIPPED)
