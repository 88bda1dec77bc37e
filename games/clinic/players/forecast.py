"""The final score that a clinic is heading for: this round as it stands, and later ones as they usually go."""

from games.clinic.hooks import in_play
from games.clinic.pieces import OUTSIDE, PSYCHIATRY, RED, SERVICES, Person, Role
from games.clinic.players.consulting import advisors
from games.clinic.players.estimates import CarePlan, Case, Outlook, Staff, Survey, Ward
from games.clinic.players.quick_care import rota
from games.clinic.players.survey import Surveyor
from games.clinic.state import ACTIONS_IN_A_ROUND, Clinic, Position

# What a clinic usually gains in a round, so that nothing is valued as if it would be the last purchase.
_MORE_DOCTORS, _MORE_NURSES, _MORE_BEDS, _MORE_POINTS = 0.6, 0.5, 0.5, 0.5
_SHARPNESS = 4.0
"""How nearly the scarcest of doctors, beds, patients, nurses and parking alone decides the number of cures."""
_TRUST = 1.1
_SHUFFLE = 0.35
"""Staff who change rooms, for each cure."""
_WAITING = (1.0, 1.0, 0.5)
"""Points for a white, yellow or orange patient who waits for next round."""
_SPARE_SITE, _ROOM_SITE = 0.5, 0.5
_IDLE_DOLLAR = 0.02
_WORKING_CASH, _CRUNCH = 12, 0.6
"""Each dollar short of this sum costs so many points, because next round's actions go half used."""


class Forecast:
    """For one seat in one round."""

    def __init__(self, position: Position, thrifty: bool = False) -> None:
        """`thrifty` values the last round's savings too, for deciding how much to bring to it."""
        self.thrifty, self.made = thrifty, 0
        self.position, self.box, self.surveyor = position, position.box, Surveyor(position)
        self.rounds_left = position.rounds_left
        self.expansions = in_play(position)
        self.advisors = advisors(position)
        fees, mix = position.box.business.fees.value, position.patients.mix
        self.whites = mix[0] / sum(mix)
        self.nurse_fee = sum((fee - fees[0]) * n for fee, n in zip(fees, mix, strict=True)) / sum(
            level * n for level, n in enumerate(mix)
        )
        self.arrivals = ACTIONS_IN_A_ROUND * len(position.services) / position.seats
        self._later: dict[tuple[Survey, Staff, float, bool], float] = {}

    def dollar(self, clinic: Clinic) -> float:
        surcharge = sum(expansion.popularity_surcharge(self.position, clinic) for expansion in self.expansions)
        return 1 / (self.box.prices.popularity.value + surcharge)

    def _bill(self, site: Survey, staff: Staff, ahead: int) -> float:
        pay = self.box.business
        return (
            sum(pay.doctor_wages.value[max(0, level - ahead)] for level in staff.doctors)
            + staff.nurses * pay.nurse_wage.value
            + staff.orderlies * pay.orderly_wage.value
            + max(0, site.upkeep + ahead - staff.orderlies * pay.orderly_saving.value)
        )

    def _time_cost(self, site: Survey, time: float) -> float:
        return max(0, time - site.triage * self.box.numbers.triage_time.value) / self.box.score.time_per_point.value

    def _intake(self, site: Survey, ahead: int) -> float:
        """A patient from a row of the clinic's own takes one queue point, and one from another row takes two."""
        served = [bed.service for bed in (*site.beds, site.theatre) if bed]
        seats = self.position.seats
        own = sum(
            min(served.count(one), ACTIONS_IN_A_ROUND / (seats if one == PSYCHIATRY else (seats + 2) / 3))
            for one in SERVICES
        )
        own += site.outpatient + site.shut_beds / 2
        points = site.doors * self.box.numbers.queue_points_per_entrance.value + _MORE_POINTS * ahead
        return (points + min(points, own)) / 2

    def _usual_round(self, site: Survey, staff: Staff, dollar: float, ahead: int) -> float:
        extra_rooms = bool(site.theatre) + site.outpatient * 0.7
        skill = sum(min(2, max(0, level - ahead)) for level in staff.doctors) * 0.7
        skill += 0.75 * self.box.numbers.laboratory_levels.value * site.laboratory * bool(ahead)
        help_ = staff.nurses + _MORE_NURSES * ahead + skill + extra_rooms * 1.1
        limits = (
            len(staff.doctors) + _MORE_DOCTORS * ahead - 0.8 * site.laboratory * (ahead < self.rounds_left),
            len(site.beds) + 0.6 * site.shut_beds * bool(ahead) + extra_rooms + _MORE_BEDS * ahead,
            self._intake(site, ahead) * 1.2,
            self.arrivals * 1.2,
            self.whites * self.arrivals + help_,
            site.spots - staff.size - 0.5 * ahead + 1,
        )
        cures: float = _TRUST * sum(max(limit, 0.2) ** -_SHARPNESS for limit in limits) ** (-1 / _SHARPNESS)
        used = site.beds[: int(cures) + 2]
        extra = sum(bed.extra for bed in used) / max(len(used), cures)
        walk = (sum(bed.time for bed in used) / len(used) if used else 2) + _SHUFFLE * site.spread
        nursed = (max(help_, 0.01) ** -3 + (1.4 * cures) ** -3) ** (-1 / 3)
        fees = cures * (self.box.business.fees.value[0] + extra) + nursed * self.nurse_fee
        trained = site.laboratory * (ahead < self.rounds_left) * self.box.numbers.laboratory_popularity.value * 0.7
        return float((fees - self._bill(site, staff, ahead)) * dollar - self._time_cost(site, cures * walk) + trained)

    def _later_rounds(self, site: Survey, staff: Staff, dollar: float, early: bool) -> float:
        if (key := (site, staff, dollar, early)) not in self._later:
            score, left = self.box.score, self.rounds_left
            self._later[key] = (
                sum(self._usual_round(site, staff, dollar, ahead) for ahead in range(not early, left + 1))
                + sum(score.doctors.value[max(0, level - left)] for level in staff.doctors)
                + staff.nurses * score.nurse.value
                + site.points
                + min(left, 2) / 2 * site.spare_site * _SPARE_SITE * score.building.value
                + min(left, 2) / 2 * min(site.room_sites, 2) * _ROOM_SITE
            )
        return self._later[key]

    def _waiting(self, site: Survey, staff: Staff, left: tuple[Case, ...]) -> float:
        if not self.rounds_left:
            return -sum(self.box.score.patients.value[level] for level, _ in left)
        death = self.box.numbers.death_popularity.value
        served = {bed.service for bed in (*site.beds, site.theatre) if bed}
        # Each level that a patient sinks takes another nurse.
        nurses, worth = staff.nurses + 1 + 2 * (bool(site.theatre) + site.outpatient), 0.0
        for number, (level, service) in enumerate(left):
            nurses -= (level + 1) * (level < RED)
            if level == RED:
                worth -= death
            elif nurses >= 0 and number < len(staff.doctors) and (service in served or site.outpatient):
                worth += _WAITING[level]
            else:
                worth -= death * (level + 1) / (RED + 2)
        return worth

    def _care_plans(self, outlook: Outlook, cases: list[Case]) -> list[CarePlan]:
        site, staff = outlook.site, outlook.staff
        ward = Ward(self.box.business.fees.value, site.beds, site.theatre, site.outpatient, staff.doctors, staff.nurses)
        for advisor in self.advisors:
            cases = advisor.expected_cases(outlook, cases)
        plans = [CarePlan(ward, cases)]
        for advisor in self.advisors:
            plans = [varied for plan in plans for varied in advisor.care_plans(outlook, plan)]
        return plans

    def _care(self, outlook: Outlook, held: tuple[Person, ...]) -> float:
        _, clinic, site, _, staff, dollar = outlook
        patients, resting = clinic.everyone(Role.PATIENT), []
        for one in (*held, *(one for one in patients if one.settled and one.at == OUTSIDE)):
            patients.remove(one)
            resting.append((one.level, one.service))
        cases = sorted([(one.level, one.service) for one in patients], reverse=True)
        scores, bill = [], self._bill(site, staff, 0)
        for way, waiting, worth in self._care_plans(outlook, cases):
            done = rota(way, tuple(waiting))
            left = tuple(sorted([*(case for case in done.left if case[1]), *resting], reverse=True))
            time = done.time + done.cures * _SHUFFLE * site.spread
            worth += done.fees * dollar - self._time_cost(site, time) + self._waiting(site, staff, left)
            if self.rounds_left:
                worth -= _CRUNCH * max(0, _WORKING_CASH - (clinic.money + done.fees - bill))
            for advisor in self.advisors:
                worth += advisor.waiting_worth(outlook, left)
            scores.append(worth)
        return max(scores) - bill * dollar

    def _holds(self, outlook: Outlook) -> list[tuple[Person, ...]]:
        """Return each group of patients that might be left to wait, beginning with nobody."""
        holds: list[tuple[Person, ...]] = [()]
        for advisor in self.advisors:
            holds += advisor.patients_to_hold(outlook)
        return holds

    def _size_up(self, clinic: Clinic) -> Outlook:
        roles = [person.role for person in clinic.people]
        doctors = tuple(sorted(person.level for person in clinic.people if person.role is Role.DOCTOR))
        staff = Staff(doctors, roles.count(Role.NURSE), roles.count(Role.ORDERLY))
        site, places = self.surveyor(clinic)
        return Outlook(self.position, clinic, site, places, staff, self.dollar(clinic))

    def best_held(self, clinic: Clinic) -> tuple[Person, ...]:
        outlook = self._size_up(clinic)
        return max(self._holds(outlook), key=lambda held: self._care(outlook, held))

    def __call__(self, clinic: Clinic, early: bool = False) -> float:
        """`early`: this round's patients have yet to be admitted, so it is taken to go as usual too."""
        self.made += 1
        outlook = self._size_up(clinic)
        _, _, site, _, staff, dollar = outlook
        # Savings buy no popularity, but they spare a later round's income.
        worth = clinic.popularity + clinic.money * (dollar if self.rounds_left or self.thrifty else _IDLE_DOLLAR)
        worth += self._later_rounds(site, staff, dollar, early) - clinic.walked / self.box.score.time_per_point.value
        if not early:
            worth += max(self._care(outlook, held) for held in self._holds(outlook))
        prospects = 0.0
        for advisor in self.advisors:
            prospects += advisor.prospects(outlook)
        return worth + prospects
