"""What a move of the 7th Extension achieves."""

from games.clinic.pieces import LEVELS
from games.clinic.rules import questions
from games.clinic.state import Position


def explain_extra(position: Position, seat: int, words: str) -> str:
    numbers, (verb, *rest) = position.box.extension, words.split()
    offers = (offer for question in questions.open_questions(position, seat) for offer in question.offers)
    offer = next(offer for offer in offers if offer.notation == words)
    unseen = f"Each passenger needs a doctor's opinion, or leaves and costs {numbers.unseen_cost.value} popularity."
    exact = {
        "bus none": unseen,
        "taxi none": unseen,
        "see nobody": "The passenger leaves, and no doctor is kept from treating.",
        "lamp none": "Another lamp would cost money, and each pair costs $1 a round.",
        "dog stays": "The dog takes no time if it stays.",
        "elder none": "No treatment room is left for this elder.",
        "elder parks": "There is still a place for the elder's car.",
    }
    fees = dict(zip(LEVELS, position.box.business.fees.value, strict=True))
    dies = "dies" in offer.detail.lower() or "will die" in offer.detail
    by_verb = {
        "statue": f"You cannot win without the statue, and it adds ${numbers.statue_fee.value} to each fee beside it.",
        "service": f"A patient who raised the statue may take any service, and this one will need {rest[-1]}.",
        "dog": f"By way of the statue, the dog scores {numbers.poop_points.value} points."
        if rest[0] == "statue"
        else f"The dog waits in {rest[0]}.",
        "lamp": f"A lamp at {rest[0]} lights the streets that meet there, where parking then costs no popularity.",
        "power": "A treatment room is functional only if it is adjacent to a power supply.",
        "shock": f"Two nurses will save this patient in the operating room, for ${numbers.rescue_fee.value}.",
        "rest": "The saved patient needs a place to rest until next round.",
        "truck": f"A food truck earns ${numbers.truck_income.value} a round, and {numbers.truck_points.value} points.",
        "worsen": "Somebody must get worse during lunch, and this patient survives it.",
        "bus": "A bus is free, and brings two passengers who become patients of any colour you choose.",
        "taxi": "A taxi is free, and brings a passenger who becomes a patient of any colour you choose.",
        "see": f"An opinion at {rest[0]} turns the passenger into a patient of any colour you choose.",
        "diagnose": f"The colour is yours to choose, and {rest[0]} carries a fee of ${fees.get(rest[0])}.",
        "depart": "This vehicle may leave in place of cars, which frees its street.",
        "faucet": f"Orderlies will fetch the elders' water from {rest[0]}.",
        "elder": f"In {rest[0]}, an elder who is brought water pays ${numbers.elder_fee.value}.",
        "dismiss": "The elder's car needs a place, so somebody must be sent away.",
        "fall": "The flask makes one patient fall, and this way the patient survives.",
    }
    if dies:
        return "This costs a patient's life, and the popularity that goes with it."
    return exact.get(words) or by_verb[verb]
