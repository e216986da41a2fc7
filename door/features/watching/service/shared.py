"""All that the watchers in one process share. Nothing here runs until someone watches."""

import asyncio

from door.core.hall.hall import Hall, one_per_hall
from door.core.store import Store
from door.features.watching.service.audiences import Audiences
from door.features.watching.service.feeds import Feeds
from door.features.watching.service.listing import TableList
from door.features.watching.service.playbacks import Playbacks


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


@one_per_hall
def watching_of(hall: Hall) -> Watching:
    service = Watching(hall.store, hall.process)
    hall.start(service.run)
    return service
