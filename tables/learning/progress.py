"""Where a person is in each lesson."""

from storage import lesson_progress
from tables.host import Host
from tables.learning.courses import Course, all_courses, expansion_courses
from tables.table import Table


async def steps_done(host: Host, user_id: int) -> dict[int, int]:
    """Return how many steps the person has done, by the number of every course."""
    async with host.session() as session:
        stored = await lesson_progress.of_user(session.tx, user_id)
    # An update may have made a lesson shorter.
    return {course.number: min(stored.get(course.keys, 0), len(course.lesson.steps)) for course in all_courses()}


async def move_to(host: Host, user_id: int, course: Course, step_number: int) -> None:
    async with host.session() as session:
        await lesson_progress.put(session.tx, user_id, *course.keys, step_number)


async def take_offers(table: Table, user_id: int) -> list[Course]:
    """Return the courses of this table's expansions that are new to its player, and note that they were offered."""
    courses = expansion_courses(table)
    if not courses or not table.row.live or table.seat_of(user_id) is None:
        return []
    known = await lesson_progress.of_user(table.tx, user_id)
    offers = [course for course in courses if course.keys not in known]
    for course in offers:
        await lesson_progress.put(table.tx, user_id, *course.keys, 0)
    return offers
