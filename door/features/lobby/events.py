"""The lobby's news."""

from door.core import events
from door.core.round_state import RoundRow
from door.core.rounds import parties
from door.db.tx import Tx
from door.features.lobby.headlines import SeriesWon
from door.features.news import store as news
from door.features.spares import store as spares


@events.series_won.handler
def _series_won(tx: Tx, row: RoundRow, player: int, score: tuple[int, int]) -> None:
    """Only a player's latest is kept, so that two friends cannot fill the news."""
    if not (parties.get(tx, row.party).is_public and any(spares.rated_against(tx, row).values())):
        return
    news.remove(tx, (item for item in news.of_kind(tx, SeriesWon) if item.player == player))
    news.report(tx, SeriesWon(row.game, *score), player, row.id)
