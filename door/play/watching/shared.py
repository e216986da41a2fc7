"""All that the watchers in one process share. Nothing here runs until someone watches."""

import asyncio

from door.play.watching.audiences import Audiences
from door.play.watching.feeds import Feeds
from door.play.watching.listing import TableList
from door.play.watching.playbacks import Playbacks
from door.store.store import Store


class Watching:
    def __init__(self, store: Store, process: str) -> None:
        self.feeds = Feeds(store)
        self.audiences = Audiences(store, process)
        self.playbacks = Playbacks(store)
        self.tables = TableList(store, self.playbacks)

    async def run(self) -> None:
        await asyncio.gather(
            self.feeds.run(), self.tables.run(), self.audiences.publish(), self.audiences.sweep()
        )
