"""Every finished round says why, and what it says is so."""

import random
import re

import pytest

from door.base.config import Config
from door.tables.games import screen_for
from door.tables.games.dudo_words import number, said
from door.tables.seats import Seats, Sitter
from door.ui.glyphs import wrapped
from engine.games import GAMES
from engine.hands import hand_name, hand_value
from engine.record import Record
from engine.round import restore
from tests.support.every_game import every_game, positions
from tests.support.questions import screen_of
from tests.support.tour import step
from tests.support.wording import HAND_VALUE

pytestmark = pytest.mark.usefixtures("pig")

NAMES = "Ann", "Zed"


def finished(game, count):
    rng = random.Random(game)
    for index in range(count):
        terms = {"cards": 1 + index % 2} if GAMES[game].solitaire else {}
        *_, played = positions(game, rng, **terms)
        yield played


def watched_reason(played, names=NAMES):
    seats = Seats(tuple(map(Sitter, names)), 0, watched=True)
    return screen_for(played.game.key)(seats, Config()).reason(played.view(0))


def figures(words):
    return [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*\d|\d", words)]


def leader(words):
    """The seat that is named first; None for a tie."""
    return None if re.search(r"\btied?\b", words) else NAMES.index(re.search("Ann|Zed", words)[0])


# Each reads a sentence as a stranger would, holds it to the table, and returns who it says won.


def read_liar(words, game):
    if "five aces" in words and "called" not in words:
        claimant = leader(words)
        return None if "matched it" in words else claimant ^ ("bluff" in words)
    caller, is_right = leader(words), " rightly " in words
    hand = game.hands[1 - caller]
    assert f"{NAMES[1 - caller]}'s claim of {hand_name(game.claim)}:" in words
    truth = words.partition(": ")[2]
    assert bool(re.search("only|lower|no two", truth)) == (
        hand_value(hand) < hand_value(game.claim)
    )
    assert hand_name(hand) in truth or re.search(" on the |no two|was true", truth)
    return caller if is_right else 1 - caller


def read_poker(words, game):
    first = leader(words) or 0
    for seat, told in zip((first, 1 - first), re.split(" beat | tied with ", words), strict=True):
        name = hand_name(game.hands[seat], straights=False).removeprefix("a ")
        assert told.startswith(f"{NAMES[seat]}'s {name.replace('nothing', 'unmatched')}")
    if found := re.search(r"on the .*, ([\d+]+) to ([\d+]+)", words):
        assert sum(figures(found[1])) > sum(figures(found[2]))
    return leader(words)


def read_high(words, game):
    assert figures(words) == sorted(map(sum, game.hands), reverse=True)
    return leader(words)


def read_dice21(words, game):
    totals = [sum(rolls) for rolls in game.rolls]
    if "went over" in words:
        assert figures(words) == [21, totals[leader(words)]]
        return 1 - leader(words)
    if "fewer" in words:
        assert figures(words) == [totals[0], *sorted(map(len, game.rolls))]
    elif "beat" in words:
        assert figures(words) == sorted(totals, reverse=True)
    return leader(words)


def read_barbudi(words, game):
    assert game.throws[leader(words)] == (*figures(words), *figures(words))
    return leader(words) ^ words.endswith("loses.")


def read_fourfivesix(words, game):
    if "at once" in words:
        assert set(figures(words)) <= set(game.throws[leader(words)])
        return leader(words) ^ ("loses" in words)
    assert figures(words) == sorted(set(game.ranks), reverse=True)
    return leader(words)


def read_yahtsee(words, game):
    totals = [card.total for card in game.cards]
    if len(totals) == 1:
        assert figures(words)[0] + 35 * ("earned" in words) == totals[0]
        return None
    assert "tie" in words or figures(words) == [abs(totals[0] - totals[1])]
    return leader(words)


def read_pig(words, game):
    assert figures(words)[1:] == sorted(game.scores, reverse=True)
    return leader(words)


def by_money(net, game):
    assert net == game.returned - game.staked
    return None if not net else int(net < 0)


def sum_of(words):
    gains = re.findall(r"(won|winning|lost|losing) \$([\d,]+)", words)
    return sum(figures(amount)[0] * (1 if verb[0] == "w" else -1) for verb, amount in gains)


def read_craps(words, game):
    ending, _, bets = words.partition(": ")
    settled = {event.name for event in game.events if event.kind == "settle"}
    assert len(re.findall("won|lost|broke even", bets)) == len(settled)
    passed = any(event.kind == "pass" for event in game.events)
    assert bool(re.search(r"came again|was (7|11)\b", ending)) == passed
    assert not game.point or f"point of {game.point}" in ending
    return by_money(sum_of(bets), game)


def read_dudo(words, game):
    last = game.reveals[-1]
    assert said(last.bid) in words and words.endswith(
        f"{number(last.found) if last.found else 'none'}."
    )
    return leader(words) if "rightly" in words else 1 - leader(words)


def read_farkle(words, game):
    won, lost = sorted(game.totals, reverse=True)
    assert figures(words.replace(",", "")) == [won, game.events[-1].amount, won - lost]
    return leader(words)


def read_big6(words, game):
    hits, came_up, _ = words.partition(" came up")
    assert set(figures(hits) if came_up else ()) == set(game.bets) & set(game.dice)
    return by_money(sum_of(words), game)


def read_one_throw(words, game):
    odds = re.search(r"pays (\d) to 1", words)
    assert figures(words)[0] == (int(game.spot) if game.key == "chuck" else sum(game.dice))
    return by_money(game.staked * (int(odds[1]) if odds else -1), game)


read_chuck = read_underover = read_one_throw


@every_game
def test_every_finished_round_gives_a_true_reason(game):
    read = globals()[f"read_{game}"]
    for played in finished(game, 20 if GAMES[game].solitaire else 200):
        words = watched_reason(played)
        assert read(words, played.game) == played.game.winner, words
        assert words.endswith(".") and ". " not in words and words[0].isupper()
        assert GAMES[game].has_score or game == "farkle" or not HAND_VALUE.search(words)
        assert len(wrapped(watched_reason(played, ("W" * 30,) * 2), 75, "ascii")) <= 3
        for seat in range(played.game.seats):
            own = screen_of(played, seat).reason(played.view(seat))
            assert ("you" in own.lower()) == (NAMES[seat] in words)


@pytest.mark.parametrize(
    ("faces", "moves", "words"),
    [
        (
            "61 11111 11234 11 1",
            ("bet 1", "stand", "claim 11111"),
            "Ann's claim of five aces was true, and Zed's dice matched it.",
        ),
        (
            "61 11111 22234 23456 23456",
            ("bet 1", "stand", "claim 11111"),
            "Ann's claim of five aces was true, and Zed's dice could not match it.",
        ),
        (
            "61 11112 22234",
            ("bet 1", "stand", "claim 11111"),
            "Ann's claim of five aces had to be shown, and was a bluff: the hand was only four "
            "aces.",
        ),
        (
            "61 44412 22234",
            ("bet 1", "stand", "claim 44456", "liar"),
            "Zed rightly called liar on Ann's claim of three fours: the hand was lower on the "
            "spare dice, 3 to 11.",
        ),
    ],
)
def test_the_rare_endings_of_liar_dice(faces, moves, words):
    assert watched_reason(restore(Record("liar", faces.replace(" ", ""), moves))) == words


async def test_a_reason_outlasts_a_refusal_and_goes_with_the_next_bet(hall, pip):
    hall.dice.line_up("16 55555 44162 61 22345")
    await pip.open("poker")
    await pip.bet(10)
    await pip.keep_dice("Old Hoot's five fives beat your pair of fours")
    await pip.bet(9999, then="most you can bet")
    assert "five fives beat your" in pip.text
    await pip.bet(10, then="Roll which")
    assert "beat your" not in pip.text


async def test_a_craps_result_has_every_bet_of_the_round(hall, pip):
    hall.dice.line_up("33 55 34")
    await pip.open("craps")
    await step(pip, "10 1\r5 6\rr\r", "Another bet")
    await step(pip, "20 4\rr\r", "Another bet")
    await pip.roll(r"You win \$5")
    assert all(f"{chip}│" in pip.text for chip in ("-$10", "-$5", "+$20"))
    assert " ".join(" ".join(line.strip("║ ") for line in pip.lines[17:19]).split()) == (
        "A 7 came before the point of 6: Any craps lost $5, Wide field won $20 and Pass lost $10."
    )


async def test_plain_text_tells_the_same_reason_each_time(hall, pip):
    hall.dice.line_up("111 222")
    await pip.type("/plain\r")
    await pip.open("chuck")
    for _ in range(2):
        await pip.bet(5, on=4)
    assert pip.raw.count(b"No die shows your 4.") == 2
