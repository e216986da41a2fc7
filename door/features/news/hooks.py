"""What the news tells the other features."""

from door.base.hooks import Hook
from door.db.tx import Tx
from door.features.news.headlines import Headline

news_reported = Hook[[Tx, int, Headline], None]("events")  # with the item's number
