from tests.games.dice_hospital.ward import Ward


def test_any_number_may_be_spent_with_no_worker():
    ward = Ward("R5", blood_bags=2).play("blood R5; blood R6")
    assert (ward.beds, ward.mine.blood_bags, ward.mine.placed) == ("", 0, ())


def test_none_can_be_spent_without_one():
    Ward("R5").refuses("blood R5", "you have 0")


def test_recolouring_gives_no_step_counts_as_treatment_and_ends_with_the_round():
    ward = Ward("R1", blood_bags=1).play("blood R1 green")
    assert ward.beds == "G1r"
    assert ward.end_round().beds == "R1"


def test_a_patient_cannot_be_recoloured_to_the_colour_that_it_has():
    Ward("R1", blood_bags=1).refuses("blood R1 red", "already red")


def test_the_new_colour_counts_for_departments_and_specialists():
    ward = Ward("R3", has="pharmacist", blood_bags=1).play("blood R3 green")
    ward.refuses("nurse critical-care G3", "needs one red")
    assert ward.play("pharmacist pharmacy G3; bonus G4").beds == "G5r"


def test_the_new_colour_does_not_count_for_administrators():
    green = Ward("R6 G6", blood_bags=1, administrator="green-champion")
    green.end_round("blood R6 green; nurse pharmacy G6r; nurse clinic G6; done")
    assert green.mine.administrator_points == 0
    red = Ward("R6 R6", blood_bags=1, administrator="red-champion")
    red.end_round("blood R6 green; nurse pharmacy G6r; nurse clinic R6; done")
    assert red.mine.administrator_points == 1


def test_the_new_colour_does_not_count_for_reports():
    ward = Ward("R6 G6", seats=1, blood_bags=1).reports("hay-fever festival", "bee-stings festival")
    ward.play("blood R6 green; nurse pharmacy G6r; nurse clinic G6; done")
    assert [column.filed for column in ward.state.columns] == [0, 1]
