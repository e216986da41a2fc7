"""Invitations in the main hall, where the latest is in the spotlight until it is looked at."""

from door.base.errors import Refused
from door.base.text import dollars
from door.call.addresses import number_in
from door.call.call import Call
from door.call.entries import Entry, Line, Suggestion, Urgency
from door.db.tx import Tx
from door.features.invitations import service, store
from door.features.invitations.announcing import Announcer
from door.ui.prompt import Choice


class InvitationEntry(Entry):
    key, order = "i", 9
    addresses = ("invitations",)

    async def open(self, call: Call) -> None:
        if not (latest := self._unseen or self._standing):
            raise Refused("No invitation is waiting for you.")
        await self.open_at(call, latest[0].address.split("/"))

    async def open_at(self, call: Call, path: list[str]) -> None:
        from door.features.invitations.screens import take_up

        await take_up(call, number_in("".join(path[1:2])))

    async def follow(self, call: Call) -> None:
        self._options = call.options
        self._at_arrival = await self.player.store.read(store.rounds_awaiting, self.player.id)
        self.player.on_own_news.append(Announcer(call, self._at_arrival).hear)

    def read(self, tx: Tx) -> None:
        self._standing = service.invitations_for(tx, self.player.id)
        self._unseen = [each for each in self._standing if not each.is_seen]

    def choice(self) -> Choice:
        """Always, since an invitation may come while the prompt waits."""
        return Choice(self.key, "", on="menu")

    def suggestion(self) -> Suggestion | None:
        if not self._unseen:
            return None
        request, fit_name = self._unseen[0], self.player.fit_name
        table, told = request.table, request.sentence(fit_name)
        who, stake = fit_name(request.sender_name), dollars(table.stake)
        sentence = f"{who} invites you to play for {stake}, with {table.room}."
        return Suggestion(
            Urgency.INVITED, self.key, table.title, sentence, "look", table.game, told
        )

    def changes(self) -> list[Line]:
        last_call, fit_name = self.player.arrival.last_call or 0, self.player.fit_name
        unannounced = (each for each in self._unseen if each.table.round in self._at_arrival)
        new = [each for each in unannounced if each.at > last_call]
        if len(new) != 1:
            return [(12, f"{len(new)} invitations wait in the lobby.")] if new else []
        quote = new[0].quote(fit_name) if self._options.chosen.chat else ""
        return [(12, new[0].sentence(fit_name)), (13, quote)]
