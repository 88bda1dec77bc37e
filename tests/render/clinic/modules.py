"""A clinic with every module in play, and its picture."""

from games.clinic.seventh_extension.statues.state import Statue
from render.clinic import pictures
from render.clinic.building import Building
from render.picture import Player
from tests.games.clinic.site import GAME, Site

EVERY_MODULE = {option.name: "on" for option in GAME.options if "on" in option.values}


def a_site():
    site = Site("choose", more="operating B2, treatment A1/1", people="DW@A1", cars="", options=EVERY_MODULE)
    site.mine.update(Statue, at="C3")
    return site


def grey(site):
    drawn = pictures(GAME.view(site.state, None), [Player("Ada"), Player("Bo")], {})
    return next(picture for picture in drawn if picture.subject == "clinic-1").draw().convert("L")


def layout_of(site):
    return Building(GAME.view(site.state, None), 0, "Ada", [0, 1], {}).layout
