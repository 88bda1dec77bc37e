import json

from games.dice_hospital.rules.ambulances import had_tied_dice
from tests.games.dice_hospital.ward import GAME, Ward


def told(ways):
    return sorted(f"{way.start} {way.patient}" for way in ways)


def test_a_die_has_one_way_however_often_it_is_treated_or_recoloured():
    ward = Ward("R3 R3", blood_bags=1).play("nurse imaging R3; blood R4t yellow; nurse oncology Y4r")
    assert told(ward.mine.ways) == ["3 Y5r"]
    assert told(ward.end_round().mine.news.ways) == ["3 R2", "3 R5t"]


def test_the_shift_change_keeps_who_went_home_was_spared_fell_and_died():
    ward = Ward("R6 Y1 Y4 G2", administrator="green-guardian").play("nurse clinic R6").end_round()
    assert told(ward.mine.news.ways) == ["1 Y0", "2 G2", "4 Y3", "6 R7t"]
    assert ward.mine.news.placed == (("nurse", "clinic"),)
    assert ward.mine.ways == ()


def test_a_game_saved_without_ways_goes_on_without_them():
    ward = Ward("R3")
    saved = json.loads(GAME.dump(ward.state))
    del saved["keeps_ways"]
    ward.state = GAME.load(json.dumps(saved).encode())
    assert ward.play("nurse imaging R3").mine.ways == ()
    assert (ward.end_round().mine.news.ways, ward.mine.news.placed) == ((), ())


def test_dice_were_tied_only_if_one_value_in_two_colours_spans_two_ambulances():
    assert had_tied_dice(Ward().ambulances("R2 R2 Y3", "G3 R4 R4").state)
    assert not had_tied_dice(Ward().ambulances("R2 Y2 G3", "G3 R4 Y4").state)
