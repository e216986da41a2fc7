"""Dudo, explained."""

from collections.abc import Iterator

from door.base.text import counted
from door.call.help import Either
from door.tables.games.dudo_words import said
from door.tables.guide import Lesson, per_cent
from door.tables.guides.dudo_recap import hand_pages
from door.tables.guides.shared import SEVERAL, DuelGuide
from door.tables.review.pages import Pages
from door.tables.screen import GameScreen
from door.ui.prompt import Entry
from engine.dudo.odds import chance_exact, chance_true
from engine.game import View
from engine.games.dudo import Bid, DudoTable, matches
from engine.record import Record
from engine.solvers.ranking import Ranked

_BLUFF = 0.35  # a bid that is less likely than this, by the odds alone
_USUAL_EXAMPLE = Bid(3, 5)
_ANSWER = Either(
    "Raise to more dice, or as many of a higher face. Or {L} and {Enter} calls liar: whoever is "
    "wrong loses a die.",
    "Raise to more dice, or as many of a higher face. Or call {Liar}, and whoever is wrong loses "
    "a die.",
)
_ODDS = (
    "With wild 1s, about a third of the dice that you cannot see count for any face. Add your own."
)
_EXACT = Either(
    "Is the bid just right? {E} and {Enter} calls exact, to win a die back or else lose one.",
    "Is the bid just right? Call {Exact}. If so you win a die back, and if not you lose one.",
)
_ONES = (
    "You may bid on the 1s alone, with half as many dice. To leave 1s takes double, and one more."
)
_PALIFICO = (
    "A cup is down to one die, so this hand is palifico. 1s are not wild, and the face cannot "
    "change."
)


class DudoGuide(DuelGuide[DudoTable]):
    aim = (
        "Everyone hides five dice. Bid how many of a face the whole table holds, or call liar. "
        "Whoever is wrong loses a die, and the last with any wins."
    )
    example = (1, 2, 5, 5, 6), "Three fives in this cup, since a 1 is wild"
    how_to = Either(
        "Each bid names more dice than the last, or as many of a higher face. For four fives, "
        "type {4} {5} and {Enter}. {L} and {Enter} calls liar, and the cups are lifted.",
        "Each bid names more dice than the last, or as many of a higher face. Tap a face, and "
        "then how many. {Liar} doubts the last bid, and the cups are lifted.",
    )
    fine_print = (
        "When liar is called, the dice that show the bid's face are counted, with the wild 1s. If "
        "there are at least as many as were bid, the caller loses a die. If not, the bidder does.",
        "High die picks the first opener. After that, whoever lost the die or called exact opens "
        "the next hand. If they are out, the next seat does.",
        "The opener may not bid 1s, but anyone after may, with at least half as many dice, "
        "rounded up. After 1s come more 1s, or more than twice as many of another face. So five "
        "fours may be followed by three 1s, and those by seven twos.",
        "While three or more are in, you may call exact instead of liar. If the count is just "
        "the bid, you gain a die, up to five. If not, you lose one.",
        "The first time that a seat falls to one die while three or more are in, the next hand "
        "is palifico. 1s are not wild, the opener may bid them, nobody may change the face, and "
        "nobody may call exact.",
        "The stake pays even money, and may be $0.",
        f"{SEVERAL} Their dice go too, and the hand is dealt again.",
        "Puddle and Marmalade each have a habit that you can learn. Old Hoot bluffs, and listens "
        "to your bids. None of them can see your dice.",
    )

    def choice_lessons(self, view: View[DudoTable], entry: Entry) -> Iterator[Lesson]:
        table = view.table
        if table.is_palifico:
            yield Lesson("palifico", _PALIFICO)
            return
        if table.raises:
            yield Lesson("open", _how_to_bid(table.raises))
        if table.bids:
            yield Lesson("answer", _ANSWER)
        yield Lesson("odds", _ODDS)
        if "exact" in table.calls:
            yield Lesson("exact", _EXACT)
        if table.bids:
            yield Lesson("ones", _ONES)

    def recap(self, screen: GameScreen[DudoTable], record: Record) -> Pages:
        return hand_pages(screen.seats, record)

    def pick(self, view: View[DudoTable], ranked: list[Ranked]) -> Ranked:
        """Raising is spread over many bids, so a call must be more usual than all of them."""
        bids = [each for each in ranked if each.move.startswith("bid")]
        return bids[0] if sum(each.value for each in bids) > ranked[0].value else ranked[0]

    def why(self, view: View[DudoTable], move: str) -> str:
        verb, *numbers = move.split()
        bid = Bid(*map(int, numbers)) if numbers else view.table.bid
        assert bid is not None
        needs, chance = _needs(view, bid), chance_true(view, bid)
        if verb == "exact":
            return (
                f"{needs} The count is just right {per_cent(chance_exact(view, bid))} of the time."
            )
        if chance in (0, 1):
            return f"{needs} It is {'sure to be' if chance else 'sure not to be'} true."
        odds = f"By the odds alone, it is true {per_cent(chance)} of the time"
        if verb == "liar":
            worse = ", but to raise is worse" if chance > 1 / 2 and view.table.raises else ""
            return f"{needs} {odds}{worse}."
        hope = ": a bluff, unless the last bid was honest" if view.table.bids else ": a bluff"
        return f"{needs} {odds}{hope if chance < _BLUFF else ''}."


def _how_to_bid(raises: tuple[Bid, ...]) -> Either:
    """A newcomer copies the example, so it is a bid that may be made."""
    bid = _USUAL_EXAMPLE if _USUAL_EXAMPLE in raises else raises[0]
    return Either(
        f"Bid on all the dice, not just yours. 1s are wild. For {said(bid)}, type "
        f"{{{bid.dice}}} {{{bid.face}}} and {{Enter}}.",
        "Bid on all the dice at the table, not just yours. 1s are wild. Tap a face, and then "
        "how many.",
    )


def _needs(view: View[DudoTable], bid: Bid) -> str:
    table = view.table
    held = matches(table.hands[view.seat], bid.face, table.is_palifico)
    if held >= bid.dice:
        return f"You hold {held} yourself."
    unseen = counted(sum(table.counts) - table.counts[view.seat], "hidden die", "hidden dice")
    return f"You hold {held or 'none'}, so it needs {bid.dice - held} from {unseen}."
