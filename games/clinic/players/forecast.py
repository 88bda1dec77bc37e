"""The final score that a clinic is heading for: this round as it stands, and later ones as they usually go.

The weights are estimates that make the hard player play well. None of them is a rule of the game.
"""

from collections.abc import Sequence

from games.clinic.box import Box
from games.clinic.hooks import in_play
from games.clinic.pieces import OUTSIDE, PSYCHIATRY, RED, SERVICES, WHITE, Person, Role
from games.clinic.players.consulting import advisors
from games.clinic.players.estimates import CarePlan, Case, Outlook, Staff, Survey, Ward
from games.clinic.players.quick_care import quick_care
from games.clinic.players.survey import Surveyor
from games.clinic.state import ACTIONS_IN_A_ROUND, Clinic, Position

# A clinic usually gains this much in a round, so that nothing is valued as if it would be the last purchase.
_MORE_DOCTORS = 0.6
_MORE_NURSES = 0.5
_MORE_BEDS = 0.5
_MORE_QUEUE_POINTS = 0.5
_MORE_CARS = 0.5

# These count for only a share of their face value.
_OUTPATIENT_SHARE = 0.7
_SHUT_BED_SHARE = 0.6
_DOCTOR_LEVEL_SHARE = 0.7
_LABORATORY_LEVEL_SHARE = 0.75
_LABORATORY_POPULARITY_SHARE = 0.7
_SPARE_SITE_SHARE = 0.5

_DOCTORS_IN_TRAINING = 0.8
_NURSES_A_SPECIAL_ROOM_SAVES = 1.1
_NURSES_A_CURE_CAN_USE = 1.4
_PATIENT_SLACK = 1.2
"""Patients can be kept from round to round, so their supply limits the cures less than it seems to."""
_SHARPNESS = 4.0
"""The higher this is, the more nearly the scarcest resource alone decides the number of cures."""
_OPTIMISM = 1.1
_ROOM_CHANGES = 0.35
"""This many staff change rooms for each cure."""

_ROOM_SITE_POINTS = 0.5
_WAITING_POINTS = (1.0, 1.0, 0.5)
"""A white, yellow or orange patient who can be cured next round is worth this much."""
_IDLE_DOLLAR_POINTS = 0.02
_WORKING_CASH = 12
_POINTS_PER_DOLLAR_SHORT = 0.6
"""Each dollar short of the working cash costs this much, because next round's actions go half used."""


class Forecast:
    """Judges the clinics that one seat could have in one round. Calling it gives a clinic's worth in points."""

    def __init__(self, position: Position, thrifty: bool = False, steers: bool = True) -> None:
        """A `thrifty` forecast values the last round's savings too, for deciding how much to bring to it.

        One that `steers` adds bonuses for what a win needs beside points, so its figure is not a score.
        """
        self.made = 0
        """This many forecasts have been made."""
        self._position = position
        self._steers = steers
        self._box = position.box
        self._rounds_left = position.rounds_left
        self._values_savings = thrifty or not position.last_round
        self._expansions = in_play(position)
        self._advisors = advisors(position)
        self._surveyor = Surveyor(position)
        self._usual_rounds = _UsualRounds(position)

    def __call__(self, clinic: Clinic, early: bool = False) -> float:
        """It is `early` while this round's patients have yet to be admitted, so this round too is taken as usual."""
        self.made += 1
        outlook = self._size_up(clinic)
        # Savings buy no popularity, but they spare a later round's income.
        saved_dollar = outlook.dollar if self._values_savings else _IDLE_DOLLAR_POINTS
        worth = clinic.popularity + clinic.money * saved_dollar
        later = self._usual_rounds.worth(outlook.site, outlook.staff, outlook.dollar, early)
        worth += later - clinic.walked / self._box.score.time_per_point.value
        if not early:
            worth += max(self._this_round(outlook, held) for held in self._groups_to_hold(outlook))
        prospects = 0.0
        for advisor in self._advisors:
            prospects += advisor.prospects(outlook)
        return worth + prospects

    def best_held(self, clinic: Clinic) -> tuple[Person, ...]:
        """Return the patients who do best to wait outside this round."""
        outlook = self._size_up(clinic)
        return max(self._groups_to_hold(outlook), key=lambda held: self._this_round(outlook, held))

    def dollar(self, clinic: Clinic) -> float:
        """Return the points that a dollar of income buys."""
        surcharge = sum(expansion.popularity_surcharge(self._position, clinic) for expansion in self._expansions)
        return 1 / (self._box.prices.popularity.value + surcharge)

    def _size_up(self, clinic: Clinic) -> Outlook:
        roles = [person.role for person in clinic.people]
        doctors = tuple(sorted(person.level for person in clinic.people if person.role is Role.DOCTOR))
        staff = Staff(doctors, roles.count(Role.NURSE), roles.count(Role.ORDERLY))
        site, places = self._surveyor(clinic)
        return Outlook(self._position, clinic, site, places, staff, self.dollar(clinic), self._steers)

    def _groups_to_hold(self, outlook: Outlook) -> list[tuple[Person, ...]]:
        """Return each group of patients that might be left to wait, beginning with nobody."""
        groups: list[tuple[Person, ...]] = [()]
        for advisor in self._advisors:
            groups += advisor.patients_to_hold(outlook)
        return groups

    def _this_round(self, outlook: Outlook, held: tuple[Person, ...]) -> float:
        """Return the worth of this round's best care, less its bill, if these patients are left to wait."""
        patients = outlook.clinic.everyone(Role.PATIENT)
        told_to_wait = [patient for patient in patients if patient.settled and patient.at == OUTSIDE]
        waiting = []
        for patient in (*held, *told_to_wait):
            patients.remove(patient)
            waiting.append((patient.level, patient.service))
        cases = sorted([(patient.level, patient.service) for patient in patients], reverse=True)
        bill = _bill(self._box, outlook.site, outlook.staff, ahead=0)
        best = max([self._plan_worth(outlook, plan, waiting, bill) for plan in self._care_plans(outlook, cases)])
        return best - bill * outlook.dollar

    def _care_plans(self, outlook: Outlook, cases: list[Case]) -> list[CarePlan]:
        site, staff = outlook.site, outlook.staff
        fees = self._box.business.fees.value
        ward = Ward(fees, site.beds, site.theatre, site.outpatient, staff.doctors, staff.nurses)
        for advisor in self._advisors:
            cases = advisor.expected_cases(outlook, cases)
        plans = [CarePlan(ward, cases)]
        for advisor in self._advisors:
            plans = [varied for plan in plans for varied in advisor.care_plans(outlook, plan)]
        return plans

    def _plan_worth(self, outlook: Outlook, plan: CarePlan, waiting: list[Case], bill: int) -> float:
        site = outlook.site
        care = quick_care(plan.ward, tuple(plan.cases))
        # A case with no service is not yet a patient, and does not stay.
        uncured = [(level, service) for level, service in care.left if service]
        left = tuple(sorted(uncured + waiting, reverse=True))
        time = care.time + care.cures * _ROOM_CHANGES * site.spread
        earned = care.fees * outlook.dollar - _time_cost(self._box, site, time)
        worth = plan.bonus + (earned + self._worth_of_those_left(site, outlook.staff, left))
        if self._rounds_left:
            cash = outlook.clinic.money + care.fees - bill
            worth -= _POINTS_PER_DOLLAR_SHORT * max(0, _WORKING_CASH - cash)
        for advisor in self._advisors:
            worth += advisor.waiting_worth(outlook, left)
        return worth

    def _worth_of_those_left(self, site: Survey, staff: Staff, left: tuple[Case, ...]) -> float:
        """Return what uncured patients are worth: a little if next round can cure them, or else some of a death."""
        if not self._rounds_left:
            return -sum(self._box.score.patients.value[level] for level, _service in left)
        death = self._box.numbers.death_popularity.value
        served = _services_of_beds(site)
        # One more nurse will be hired, and each special room does the work of two.
        nurses = staff.nurses + 1
        if site.theatre:
            nurses += 2
        if site.outpatient:
            nurses += 2
        worth = 0.0
        for place_in_line, (level, service) in enumerate(left):
            if level == RED:
                worth -= death
                continue
            # The patient will be a level worse, and each level takes a nurse.
            nurses -= level + 1
            has_staff = nurses >= 0 and place_in_line < len(staff.doctors)
            if has_staff and (service in served or site.outpatient):
                worth += _WAITING_POINTS[level]
            else:
                worth -= death * (level + 1) / (RED + 2)
        return worth


class _UsualRounds:
    """Estimates the rounds whose patients are not yet known. Each is so many rounds `ahead` of this one."""

    def __init__(self, position: Position) -> None:
        self._box = position.box
        self._seats = position.seats
        self._rounds_left = position.rounds_left
        self._arrivals = ACTIONS_IN_A_ROUND * len(position.services) / position.seats
        fees, mix = position.box.business.fees.value, position.patients.mix
        self._white_arrivals = mix[WHITE] / sum(mix) * self._arrivals
        fees_above_white = sum((fee - fees[WHITE]) * number for fee, number in zip(fees, mix, strict=True))
        levels_above_white = sum(level * number for level, number in enumerate(mix))
        self._fee_per_nurse = fees_above_white / levels_above_white
        self._known: dict[tuple[Survey, Staff, float, bool], float] = {}

    def worth(self, site: Survey, staff: Staff, dollar: float, with_this_round: bool) -> float:
        """Return what the rounds to come will earn, and what the staff and buildings will score at the end."""
        key = (site, staff, dollar, with_this_round)
        if key not in self._known:
            self._known[key] = self._work_out(site, staff, dollar, with_this_round)
        return self._known[key]

    def _work_out(self, site: Survey, staff: Staff, dollar: float, with_this_round: bool) -> float:
        score, rounds_left = self._box.score, self._rounds_left
        first = 0 if with_this_round else 1
        worth = sum(self._round(site, staff, dollar, ahead) for ahead in range(first, rounds_left + 1))
        worth += sum(score.doctors.value[max(0, level - rounds_left)] for level in staff.doctors)
        worth += staff.nurses * score.nurse.value
        worth += site.points
        # Open ground counts in full while two rounds are left to build on it.
        time_to_build = min(rounds_left, 2) / 2
        if site.spare_site:
            worth += time_to_build * _SPARE_SITE_SHARE * score.building.value
        return worth + time_to_build * min(site.room_sites, 2) * _ROOM_SITE_POINTS

    def _round(self, site: Survey, staff: Staff, dollar: float, ahead: int) -> float:
        levels_bridged = self._levels_bridged(site, staff, ahead)
        cures = self._cures(site, staff, ahead, levels_bridged)
        beds_used = site.beds[: int(cures) + 2]

        extra_fee = sum(bed.extra for bed in beds_used) / max(len(beds_used), cures)
        levels_paid_for = _soft_minimum((max(levels_bridged, 0.01), _NURSES_A_CURE_CAN_USE * cures), sharpness=3)
        fees = cures * (self._box.business.fees.value[WHITE] + extra_fee) + levels_paid_for * self._fee_per_nurse
        walk_in = sum(bed.time for bed in beds_used) / len(beds_used) if beds_used else 2
        time = cures * (walk_in + _ROOM_CHANGES * site.spread)

        worth = (fees - _bill(self._box, site, staff, ahead)) * dollar - _time_cost(self._box, site, time)
        if self._trains_a_doctor(site, ahead):
            worth += self._box.numbers.laboratory_popularity.value * _LABORATORY_POPULARITY_SHARE
        return worth

    def _trains_a_doctor(self, site: Survey, ahead: int) -> bool:
        return site.laboratory and ahead < self._rounds_left

    def _levels_bridged(self, site: Survey, staff: Staff, ahead: int) -> float:
        """Return how many levels above white the clinic can treat in all, by nurses, doctors and special rooms."""
        skill = sum(min(2, max(0, level - ahead)) for level in staff.doctors) * _DOCTOR_LEVEL_SHARE
        if site.laboratory and ahead:
            skill += _LABORATORY_LEVEL_SHARE * self._box.numbers.laboratory_levels.value
        return staff.nurses + _MORE_NURSES * ahead + skill + _special_rooms(site) * _NURSES_A_SPECIAL_ROOM_SAVES

    def _cures(self, site: Survey, staff: Staff, ahead: int, levels_bridged: float) -> float:
        """Return the cures in a round, which the scarcest of doctors, beds, patients, nurses and parking decides."""
        doctors = len(staff.doctors) + _MORE_DOCTORS * ahead
        if self._trains_a_doctor(site, ahead):
            doctors -= _DOCTORS_IN_TRAINING
        opened_beds = _SHUT_BED_SHARE * site.shut_beds if ahead else 0
        beds = len(site.beds) + opened_beds + _special_rooms(site) + _MORE_BEDS * ahead
        admitted = self._admissions(site, ahead) * _PATIENT_SLACK
        booked = self._arrivals * _PATIENT_SLACK
        curable = self._white_arrivals + levels_bridged
        parking = site.spots - staff.size - _MORE_CARS * ahead + 1
        limits = [max(limit, 0.2) for limit in (doctors, beds, admitted, booked, curable, parking)]
        return _OPTIMISM * _soft_minimum(limits, _SHARPNESS)

    def _admissions(self, site: Survey, ahead: int) -> float:
        """A patient from the row of one of the clinic's services takes one queue point, and any other takes two."""
        beds = _services_of_beds(site)
        from_own_rows = sum(min(beds.count(service), self._share_of_row(service)) for service in SERVICES)
        other_beds = site.shut_beds / 2
        if site.outpatient:
            other_beds += 1
        from_own_rows += other_beds
        points = site.doors * self._box.numbers.queue_points_per_entrance.value + _MORE_QUEUE_POINTS * ahead
        return (points + min(points, from_own_rows)) / 2

    def _share_of_row(self, service: str) -> float:
        """Return one clinic's share of a row's new patients. All have psychiatry, and a third of rivals any other."""
        clinics = self._seats if service == PSYCHIATRY else (self._seats + 2) / 3
        return ACTIONS_IN_A_ROUND / clinics


def _soft_minimum(limits: Sequence[float], sharpness: float) -> float:
    """Return a little less than the least limit, so that raising any of them is worth something."""
    return float(sum(limit**-sharpness for limit in limits) ** (-1 / sharpness))


def _services_of_beds(site: Survey) -> list[str]:
    return [bed.service for bed in (*site.beds, site.theatre) if bed]


def _special_rooms(site: Survey) -> float:
    """Return how many beds the operating room and outpatient services count for."""
    beds = 0.0
    if site.theatre:
        beds += 1
    if site.outpatient:
        beds += _OUTPATIENT_SHARE
    return beds


def _bill(box: Box, site: Survey, staff: Staff, ahead: int) -> int:
    """Return the wages and upkeep so many rounds ahead, with doctors falling and one more module each round."""
    business = box.business
    wages = sum(business.doctor_wages.value[max(0, level - ahead)] for level in staff.doctors)
    wages += staff.nurses * business.nurse_wage.value + staff.orderlies * business.orderly_wage.value
    upkeep = site.upkeep + ahead - staff.orderlies * business.orderly_saving.value
    return wages + max(0, upkeep)


def _time_cost(box: Box, site: Survey, time: float) -> float:
    """Return the points that a round's walking costs."""
    if site.triage:
        time -= box.numbers.triage_time.value
    return max(0, time) / box.score.time_per_point.value
