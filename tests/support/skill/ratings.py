"""Playing for a rating, and reading it."""

from door.features.ratings.store import standings
from tests.support.best_play import best_move

TIMID = ("dice21", "616", "bet 1", "stand")  # goes first, and stands on 6


async def ratings(hall, caller):
    """By kind, once all that is due has been graded."""
    await hall.grade()
    return {each.kind: each for each in await hall.store.read(standings.of_player, caller.player)}


async def rivals(hall, caller):
    await hall.grade()
    found = await hall.store.read(standings.rivals, caller.player, 99)
    return [(each.name or each.level, each.wins, each.losses) for each in found]


async def play_best(hall, caller, game="yahtsee", rounds=1):
    for _ in range(rounds):
        table = await hall.tables.open(caller, game)
        if table.between_rounds:
            await table.play(None if table.rules.solitaire else "bet 1")
        while not table.is_over:
            await table.play(best_move(table.view()))
    return table.row


async def beat(hall, winner, loser):
    """At a live table, where the loser gives up. Returns the round."""
    round_id = await hall.tables.sit_down(loser, winner, "yahtsee", stake=0)
    await (await hall.tables.seat(loser, round_id)).play("quit")
    return round_id


async def liar(hall, caller, *, wins, hint=False, level=2):
    """Five aces are claimed, and shown: the caller's own, or a bluff. Returns the round."""
    await hall.store.write(lambda tx: tx.run("DELETE FROM carried_seats"))  # the high die decides
    table = await hall.tables.open(caller, "liar")
    table.choose_opponent(level, match=False)
    hall.dice.line_up("61" + ("11111" if wins else "23456") + "22346" + "2" * 10 * wins)
    await table.play("bet 0")
    await table.play("stand")
    if hint:
        await table.hint()
    await table.play("claim 11111")
    assert table.view().winner == (0 if wins else 1)
    return table.row.id
