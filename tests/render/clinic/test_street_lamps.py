from games.clinic.rules.placement import put
from games.clinic.seventh_extension.street_lamps.state import Lamps
from render.clinic import pictures
from render.picture import Player
from tests.games.clinic.site import GAME
from tests.render.clinic.modules import a_site, grey, layout_of


def test_a_lamp_lights_the_streets_that_meet_at_it_and_no_others():
    site = a_site()
    dark = grey(site)
    site.mine.update(Lamps, corners=("D2nw",))
    lit = grey(site)
    gains = {}
    for side in ("D2n", "D2w", "C2n", "D1w", "D2s", "D2e"):
        x, y = layout_of(site).point(side)
        # The middle of a street has its broken line.
        gains[side] = lit.getpixel((x + 9, y + 9)) - dark.getpixel((x + 9, y + 9))
    assert {side for side, gain in gains.items() if gain > 80} == {"D2n", "D2w", "C2n", "D1w"}


def test_each_floor_can_be_drawn_alone_with_a_lamp():
    site = a_site()
    put(site.mine, "treatment", "A2/1")
    site.mine.update(Lamps, corners=("D2nw",))
    drawn = pictures(GAME.view(site.state, None), [Player("Ada"), Player("Bo")], {})
    floors = [picture.draw().tobytes() for picture in drawn if picture.subject.startswith("clinic-1-")]
    assert len(set(floors)) == 2
