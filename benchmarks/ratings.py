"""How well a rating tells players apart, and what grading costs.

python -m benchmarks.ratings
"""

import random
import statistics
import time
from bisect import bisect_left, bisect_right

import click

from engine.games import GAMES
from engine.grade import Grade, grade
from engine.levels import LEVELS, PRACTISED, STRONGEST
from engine.opponents import choose
from engine.rating import ByChoices
from engine.rating.scale import skill_rating
from engine.record import new_record
from engine.round import Round

_NAMES = ("Puddle", "Marmalade", "Old Hoot")
_TARGET = 0.95


@click.command()
@click.option("--rounds", type=click.IntRange(20), default=500, show_default=True)
def main(rounds: int) -> None:
    """Rate each opponent at each game; fails unless one Yahtsee game tells the best two apart."""
    rng, told_apart = random.Random(1), 0.0
    for key, game in GAMES.items():
        if not isinstance(game.rated_by, ByChoices):
            continue
        played = [[_play(key, level, rng) for _ in range(rounds)] for level in LEVELS]
        start = time.process_time()
        grades = [[grade(each.record()) for each in own] for own in played]
        each_ms = 1000 * (time.process_time() - start) / (rounds * len(LEVELS))
        overall = (f"{_NAMES[level]} {_overall(game.rated_by, grades[level])}" for level in LEVELS)
        click.echo(f"{game.title}: {', '.join(overall)}; {each_ms:.1f} ms to grade a round")
        if game.has_score:
            told_apart = _share_told_apart([[g.rating or 0 for g in own] for own in grades])
            by_score = _share_told_apart([[p.game.points(0) for p in own] for own in played])
            typical = statistics.median(each.rating or 0 for each in grades[PRACTISED])
            click.echo(
                f"  One game each puts Old Hoot above Marmalade: by rating {told_apart:.1%}, "
                f"by score {by_score:.1%}. Marmalade's median game is rated {typical:.0f}."
            )
    if told_apart < _TARGET:
        raise click.ClickException(f"The rating falls short of {_TARGET:.0%}.")


def _play(game: str, level: int, rng: random.Random) -> Round:
    """Seat 0 plays at this level, against the strongest."""
    played = Round(new_record(game))
    if not GAMES[game].solitaire:
        played.move("bet 1")
    while True:
        played.roll_on(lambda roll: tuple(rng.randint(1, 6) for _ in roll.places))
        if played.turn is None:
            return played
        strength = level if played.turn == 0 else STRONGEST
        played.move(choose(strength, played.view(played.turn), rng.random()))


def _overall(scale: ByChoices, grades: list[Grade]) -> int:
    charge = sum(each.charge for each in grades)
    return skill_rating(scale, charge, sum(each.counted for each in grades))


def _share_told_apart(by_level: list[list[int]]) -> float:
    """Over every pair of their games; a tie is half right."""
    weaker, stronger = sorted(by_level[PRACTISED]), by_level[STRONGEST]
    below = sum(bisect_left(weaker, each) + bisect_right(weaker, each) for each in stronger) / 2
    return below / (len(weaker) * len(stronger))


if __name__ == "__main__":
    main()
