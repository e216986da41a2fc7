"""A caller's table for one card of the cup."""

from typing import NoReturn

from door.base.errors import Refused
from door.core.accounts.calls import ActiveCall
from door.core.chance import Chance
from door.core.hall.chores import step_by_step
from door.core.hall.player import Player
from door.core.play.saved import TimedCard
from door.core.play.table import Views
from door.core.round_state import Step
from door.core.store import Store
from door.db.tx import Tx
from door.features.cup.store import bracket, cards, rows
from door.features.cup.store.cards import Card
from door.features.daily.service import house_card
from engine.cup import CUP_GAME
from engine.daily import daily_dice
from engine.game import Roll
from engine.record import new_record, parse_record
from engine.round import Round, restore


async def sit_at_cup(player: Player) -> "CupTable":
    await player.store.catch_up()
    table = CupTable(player.hall.chance, player.store, player.call)
    await table.reload()
    table.bankroll = player.bankroll
    return table


class CupTable(TimedCard):
    _card: Card

    def __init__(self, chance: Chance, store: Store, caller: ActiveCall) -> None:
        super().__init__(CUP_GAME, chance, store, caller)

    @property
    def pair(self) -> int:
        return self._card.at.pair

    @property
    def has_begun(self) -> bool:
        return self._card.at.record is not None

    async def reload(self) -> None:
        card = await self.store.read(cards.to_play, self.caller.player)
        if card is None:
            raise Refused("You have no card to play in the cup just now.")
        self._card = card
        self.day_ends = await self.store.read(Tx.end_of, card.cup.last_day)
        self._rewind()

    async def play(self, move: str | None) -> Views:
        try:
            views = self._run(move)
            step = Step.of(self.played)
            self._card = await self.store.write(cards.save, self.caller, self._card, step)
        except Exception:
            self._rewind()  # whatever was rolled goes unseen
            raise
        return views

    async def house_score(self) -> tuple[str, int] | None:
        """The house's player who faces this full card until a caller does, and their score."""
        cup, at = self._card.cup, self._card.at
        other = await self.store.read(rows.slot_at, cup, at.slot ^ 1)
        if at.score is None or at.pair < cup.first_pair or other is None or other.level is None:
            return None
        played = await step_by_step(house_card(cup.dice(at.pair), other.level))
        return bracket.name_of(other), played.result()["score"]

    async def hint(self) -> NoReturn:
        raise Refused("There are no hints in the cup.")

    def _rewind(self) -> None:
        if record := self._card.at.record:
            self.played = restore(parse_record(record))
        else:
            self.played = Round(new_record(self.game, rules=self._card.cup.rules))

    def _roll(self, roll: Roll) -> None:
        self.played.roll(daily_dice(self._card.cup.dice(self.pair).seed)(roll))
