"""The league's ratings."""

from tests.support.skill.ratings import play_best


async def rate(board, name, rounds):
    await play_best(board, await board.tables.caller(name), rounds=rounds)
    await board.grade()


async def test_settled_ratings_reach_the_other_boards(broker, join):
    attic, barn = join(broker, "attic"), join(broker, "barn")
    await rate(attic, "Pip", 4)
    await rate(attic, "Newcomer", 1)
    await attic.sync()
    await barn.sync()
    assert await barn.listed("ratings") == await attic.listed("ratings") == [("Pip", 2000, "attic")]
