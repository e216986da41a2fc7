"""Random dice and random legal moves, for any game."""

from engine.moves import IllegalMove
from engine.round import Round


def random_dice(rng):
    return lambda roll: tuple(rng.randint(1, 6) for _ in roll.places)


def random_move(played, rng):
    """Each kind of move is as likely as another, however many ways it has. It never quits."""
    kinds = {}
    for move in played.legal_moves():
        if move != "quit":
            kinds.setdefault(move.split()[0], []).append(move)
    move = rng.choice(rng.choice(list(kinds.values())))
    return _any_amount(played, move, rng) if move.startswith("bet ") else move


def _any_amount(played, least_bet, rng):
    _, _, *spot = least_bet.split()
    bet = " ".join(["bet", str(rng.randint(0, 40)), *spot])
    try:
        played.check(bet)
    except IllegalMove:
        return least_bet
    return bet


def random_round(terms, rng):
    """A finished round."""
    played = Round(terms)
    played.roll_on(random_dice(rng))
    while not played.over:
        played.move(random_move(played, rng))
        played.roll_on(random_dice(rng))
    return played
