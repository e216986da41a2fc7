"""Rounds on the ladder that end as a test says."""


async def high_round(hall, caller, *, win):
    """The caller goes first and stands on 29. The house then has only aces, or only sixes."""
    table = await hall.tables.match(caller, "high")
    hall.dice.faces.clear()
    hall.dice.line_up("61 66665" + ("1" if win else "6") * 30)
    await table.deal()
    await table.play("stand")
    hall.dice.faces.clear()
    assert table.played.game.winner == (0 if win else 1)
    return table.row.id


async def high_match(hall, caller, *, win=True):
    """Returns its two rounds."""
    return [await high_round(hall, caller, win=win) for _ in range(2)]


async def standing(hall, caller, game="high"):
    match = (await hall.tables.match(caller, game)).match
    return match.level, match.won, match.lost


def prizes(hall):
    return [amount for (amount,) in hall.query("SELECT amount FROM ledger WHERE kind = 'prize'")]


def badges(hall):
    return {badge for (badge,) in hall.query("SELECT badge FROM badges")}


def news(hall):
    """Ann's, but for her arrival."""
    found = [text.removeprefix("Ann ") for text in hall.news() if text.startswith("Ann ")]
    return [text for text in found if "through the door" not in text]
