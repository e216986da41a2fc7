"""The hall's own news."""

from door.core import events
from door.db.tx import Tx
from door.features.news import store as news
from door.features.news.headlines import Joined, SeasonBegan


@events.player_joined.handler
def _joined(tx: Tx, player: int) -> None:
    news.report(tx, Joined(), player)


@events.season_began.handler
def _season_began(tx: Tx) -> None:
    news.report(tx, SeasonBegan(tx.config.money.reset_each_season))
