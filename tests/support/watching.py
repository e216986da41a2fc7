"""Rounds between two callers with no screens, for others to watch."""

import random
from contextlib import suppress

from msgspec.structs import replace

from door.core.rounds import offers, parties, sitting
from engine.games import GAMES
from engine.record import MalformedRecord, new_record
from engine.round import IllegalRecord, Round, restore
from tests.support import parties as friends
from tests.support.every_game import sensible
from tests.support.parties import row_of
from tests.support.random_play import random_dice
from tests.support.tour import step

# Pip opens with 3 3 4 5 2, against Zed's 6 6 6 6 1.
LIAR_DEAL = "61 33452 66661"


class Pair:
    """Pip and Zed, and their latest round."""

    def __init__(self, hall, callers):
        self.hall, self.callers, self.round = hall, callers, None

    @classmethod
    async def arrive(cls, hall, names=("Pip", "Zed")):
        return cls(hall, [await hall.tables.caller(name, "LOCAL") for name in names])

    async def begin(self, game="liar", faces=LIAR_DEAL, stake=40):
        self.hall.dice.line_up(faces)
        self.round = await self.hall.tables.sit_down(*self.callers, game, stake)
        return self.round

    async def rematch(self, game="liar", faces=LIAR_DEAL, stake=40):
        """Offered by the first of `callers`."""
        self.hall.dice.line_up(faces)
        self.round = await play_again(self.hall, self.callers, self.round, game, stake)

    async def seat(self, seat):
        return await self.hall.tables.seat(self.callers[seat], self.round)

    async def play(self, *moves):
        for move in moves:
            await (await self.seat((await self.seat(0)).played.turn)).play(move)

    async def finish_liar(self):
        """Pip bluffs, and is caught."""
        await self.play("stand", "claim 44445", "liar")


async def play_again(hall, people, round_id, game, stake=0):
    """The first offers the party's next round, and the rest sit down."""
    party, terms = (await row_of(hall, round_id)).party, offers.Terms(game, stake=stake)
    for caller in people:
        following = await hall.store.write(offers.play_again, caller, party, terms, hall.dice)
    return following


async def remove(hall, host, round_id, caller):
    """From an offer at which they have sat down."""
    row = await row_of(hall, round_id)
    seat = row.seat_of(caller.player)
    await hall.store.write(sitting.remove, host, round_id, seat, row.seats[seat])


async def give_code(hall, round_id, *names):
    party = (await row_of(hall, round_id)).party
    for name in names:
        await hall.store.write(parties.admit, party, await hall.player(name))


async def stand_all(hall, people, round_id):
    """At High Dice."""
    while (await row_of(hall, round_id)).state == "open":
        await friends.move(hall, people, round_id, "stand")


async def watch(caller, then="Waiting for"):
    """From the menu, to the first table in play."""
    await caller.open("watching", "In play")
    await step(caller, "1", then)


def open_round(game, seed, most_moves=7):
    """A live round's record, cut off before its end unless the game has no choices."""
    rng, cards = random.Random(seed), 2 if GAMES[game].solitaire else 1
    played = Round(new_record(game, cards=cards, live=True))
    played.move("bet 40")
    played.roll_on(random_dice(rng))
    record = played.record()
    while not played.over and len(played.moves) <= most_moves:
        record = played.record()
        moves = [move for move in played.legal_moves() if move != "liar"] or ["liar"]
        played.move(sensible(moves[:45], rng))  # so, low claims
        played.roll_on(random_dice(rng))
    return record


def disguised(record):
    """The same round, but for every face and move that one of the seats cannot tell has changed."""
    for index, face in enumerate(record.faces):
        faces = f"{record.faces[:index]}{int(face) % 6 + 1}{record.faces[index + 1 :]}"
        record = _first_unnoticed(record, [replace(record, faces=faces)])
    legal = []
    restore(record, lambda played: legal.append(played.legal_moves()))
    for index, moves in zip(range(len(record.moves)), filter(None, legal), strict=False):
        before, after = record.moves[:index], record.moves[index + 1 :]
        others = [replace(record, moves=(*before, move, *after)) for move in moves]
        record = _first_unnoticed(record, others)
    return record


def _first_unnoticed(record, others):
    seen = [_seen(record, seat) for seat in (0, 1)]
    for other in others:
        with suppress(IllegalRecord, MalformedRecord):
            if other != record and any(_seen(other, seat) == seen[seat] for seat in (0, 1)):
                return other
    return record


def _seen(record, seat):
    views = []
    restore(record, lambda played: views.append(played.view(seat)))
    return views
