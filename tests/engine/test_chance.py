from collections import Counter

from engine import Bag, Chance, Deck, Hand


def rolls(seed, times=6000):
    chance = Chance.seeded(seed)
    return [chance.roll(range(6)) for _ in range(times)]


def test_a_seed_fixes_the_rolls_and_the_next_seed_shares_none_of_the_pattern():
    assert rolls(1) == rolls(1)
    agreeing = sum(a == b for a, b in zip(rolls(1), rolls(2), strict=True))
    assert 880 < agreeing < 1120


def test_a_die_is_fair():
    assert all(880 < times < 1120 for times in Counter(rolls(3)).values())


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance.seeded(4)
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(880 < times < 1120 for times in orders.values())


def test_a_bag_gives_out_exactly_what_it_holds():
    bag, chance = Bag({"a": 3, "b": 0, "c": 2}), Chance.seeded(5)
    assert sorted(bag.draw(chance) for _ in range(5)) == list("aaacc")
    assert len(bag) == 0


def test_dealing_counts_as_revealing_and_putting_under_does_not():
    deck, chance = Deck(("a", "b")), Chance.seeded(6)
    deck.put_under("c")
    assert chance.exposed == 0
    assert (deck.deal(2, chance), deck.cards, chance.exposed) == (("a", "b"), ("c",), 1)


def test_a_hand_shows_only_to_its_owner():
    assert [Hand(0, ("a",)).seen_by(seat) for seat in (0, 1, None)] == [("a",), (), ()]
