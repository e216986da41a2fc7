"""Matches and turn clocks between two callers, with no screens."""

from door.core.play import turn_clocks
from door.core.rounds import clock_tending, offers, series

# Dice 21. Seat 0 wins the high die and rolls a 6, which leaves it to move.
DEAL = "61 6"


async def reached(hall, caller, round_id):
    """The caller's table, at the round that its match has got to."""
    return await hall.tables.seat(caller, await hall.store.read(series.last_round, round_id))


async def play_dice21(hall, callers, round_id, winner):
    """From DEAL, to the end of the round. Any next one is dealt the same way."""
    hall.dice.faces.clear()
    hall.dice.line_up("1" if winner == 0 else "6")  # seat 1's
    first = await reached(hall, callers[0], round_id)
    await first.play("stand")
    second = await reached(hall, callers[1], round_id)
    if winner == 1:
        hall.dice.line_up("1")
        await second.play("roll")
    hall.dice.line_up(DEAL)
    await second.play("stand")
    return second


async def ask_for_clock(hall, caller, round_id):
    table = await reached(hall, caller, round_id)
    await turn_clocks.ask_for(table, turn_clocks.terms_at(table))


async def pass_time(hall, seconds):
    """As it passes while a process is tending the clocks."""
    for _ in range(0, seconds, 2):
        hall.clock.advance(seconds=2)
        await hall.store.write(clock_tending.tend)


async def challenge(hall, caller, game, stake, opponent, best_of=1):
    terms = offers.Terms(game, stake=stake, best_of=best_of)
    return await hall.store.write(offers.challenge, caller, terms, opponent, hall.dice)


async def play_again(hall, table):
    party = table.seating.party.id
    return await hall.store.write(offers.play_again, table.caller, party, table.terms, hall.dice)


def copy_round(tx, round_id):
    """One that is done, with its seats but not its money."""
    columns = "game, kind, state, owner, party, record, revision, held, net, level, season"
    columns += ", began, moved"
    sql = f"INSERT INTO rounds ({columns}) SELECT {columns} FROM rounds WHERE id = ?"
    copy, columns = tx.insert(sql, round_id), "seat, state, player, stake, payout, place, ended"
    sql = f"INSERT INTO seats (round, {columns}) SELECT ?, {columns} FROM seats WHERE round = ?"
    tx.run(sql, copy, round_id)
    return copy
