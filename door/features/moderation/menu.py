"""The key to the sysop's menu."""

from door.call.call import Call
from door.call.entries import Entry
from door.core.hall.sysop_right import has_right
from door.db.tx import Tx
from door.ui.prompt import Choice


class SysopEntry(Entry):
    key, order = "!", 70
    addresses = ("sysop",)

    async def open(self, call: Call) -> None:
        from door.features.moderation.screens.front import enter_sysop_menu

        await enter_sysop_menu(call)

    def read(self, tx: Tx) -> None:
        self._is_sysop = has_right(tx, self.player)

    def choice(self) -> Choice | None:
        return Choice(self.key, "sysop") if self._is_sysop else None
