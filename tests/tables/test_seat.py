import pytest

from tables.seat import Seat


def waited_on():
    seat = Seat.new(table_id=1, number=0, user_id=100, name="Red")
    seat.start_waiting(now=1000)
    return seat


@pytest.mark.parametrize("name", ["revision", "waiting_since"])
def test_neither_the_seat_nor_its_row_can_be_written_to(name):
    seat = waited_on()
    for target in (seat, seat.row):
        with pytest.raises(AttributeError):
            setattr(target, name, 7)
    assert (seat.revision, seat.waiting_since) == (1, 1000)


@pytest.mark.parametrize(
    "change",
    [Seat.stop_waiting, Seat.restart_pings, Seat.vacate, lambda seat: seat.lend("easy")],
    ids=["stop waiting", "restart pings", "vacate", "lend"],
)
def test_a_change_of_wait_or_of_player_makes_old_controls_stale(change):
    seat = waited_on()
    before = seat.revision
    change(seat)
    assert seat.revision == before + 1


def test_a_new_wait_starts_with_no_pings_and_no_snooze():
    seat = waited_on()
    seat.note_presence(now=1100)
    seat.snooze(until=5000)
    seat.stop_waiting()
    seat.start_waiting(now=2000)
    assert (seat.waiting_since, seat.pings_sent, seat.row.heard_at, seat.row.snoozed_until) == (2000, 0, None, None)


def test_the_game_goes_on_waiting_for_an_open_seat():
    seat = waited_on()
    seat.vacate()
    assert (seat.is_waited_on, seat.user_id, seat.name) == (True, None, "Open seat 1")


def test_a_pause_is_taken_off_the_wait():
    seat = waited_on()
    seat.note_presence(now=1100)
    seat.discount_pause(seconds=300, now=1500)
    assert (seat.waiting_since, seat.row.heard_at) == (1300, 1400)


def test_sitting_down_does_not_start_a_wait():
    seat = Seat.new(table_id=1, number=0)
    seat.count_wait_from(1000)
    assert not seat.is_waited_on
