"""The expansions that ship with the game, in the order of their checks at evaluation."""

from games.rush_md.hooks import Expansion
from games.rush_md.icu.department import Department
from games.rush_md.icu.unit import IntensiveCare
from games.rush_md.maternity_dental.dental import Dental
from games.rush_md.maternity_dental.maternity import Maternity

EXPANSIONS: tuple[Expansion, ...] = (
    IntensiveCare(),
    Maternity(),
    Dental(),
    Department(),
)
