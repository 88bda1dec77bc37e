"""Ways of playing a challenge through the real bot."""

from bot.ui.card import Card
from bot.ui.controls import Button
from engine.players import HARD
from tables.durations import DAY, HOUR
from tables.solo.challenges import tries
from tables.solo.challenges.calendar import Challenge
from tests.bot.club import Seen


def now(club):
    with club.env._bot_scope():
        return club.bot.host.clock()


def today(club):
    return Challenge.of_day(now(club))


async def go_to_monday_noon(club):
    await club.env.advance_time(Challenge.of_week(now(club)).next.opens_at + DAY / 2 - now(club))


async def go_to_tomorrow(club, hour=12):
    await club.env.advance_time(today(club).next.opens_at + hour * HOUR - now(club))


async def open_try(club, person, kind="daily"):
    menu = await club.slash(person, "challenge", club.channel)
    return await club.press(person, menu, next(label for label in menu.buttons if label.endswith(f"the {kind}")))


async def stored_try(club, person, challenge=None):
    with club.env._bot_scope():
        async with club.bot.host.session() as session:
            return await tries.read_try(session, person.id, challenge or today(club))


async def click_to_the_end(club, person, card):
    while "Try again" not in card.buttons:
        assert card.private
        card = await club.use_a_control(person, card)
    return card


async def finish(club, person, well=False, kind="daily"):
    """Play at the host, with the hard computer's moves or else with the last that is legal, and open the result."""
    await open_try(club, person, kind)
    challenge = today(club) if kind == "daily" else Challenge.of_week(now(club))
    attempt = await stored_try(club, person, challenge)
    game, notes = attempt.deal.game, ""
    while attempt.result() is None:
        state = attempt.state()
        move = str(game.moves(state, 0)[-1])
        if well:
            decision = game.decide(game.view(state, 0), HARD, 0, notes)
            move, notes = decision.move, decision.notes
        with club.env._bot_scope():
            attempt = (await tries.play(club.bot.host, attempt, move, person.name)).attempt
    return await open_try(club, person, kind)


async def press_on_own_card(club, person, signal):
    """Press a button that the bot did not offer this person, on a private card of theirs."""
    card = await club.slash(person, "challenge", club.channel)
    card.buttons["Learn a game"]["custom_id"] = signal.custom_id("b", 99)
    return await club.press(person, card, "Learn a game")


async def press_in_public(club, person, signal):
    card = Card("A post")
    card.buttons(Button("Use", signal))
    sent = await club.bot.get_partial_messageable(club.channel.id).send(view=card.view(), silent=True)
    return await club.press(person, Seen(club.env, club.env.backend.messages[club.channel.id][sent.id]), "Use")


async def rows(club, table):
    async with club.bot.host.session() as session:
        return [dict(row) for row in await session.tx.run(f"SELECT * FROM {table}")]
