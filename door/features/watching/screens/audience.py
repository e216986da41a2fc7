"""Showing the players who is watching them."""

from door.base.text import FitName, counted, listed, room_for
from door.call.call import Call
from door.core.play.live import LiveTable
from door.features.watching.screens.names import as_many_as_fit
from door.features.watching.service.audiences import audiences_of
from door.features.watching.store.audiences import Audience
from door.ui.colours import BLACK, GREY, LIME
from door.ui.drawing.boxes import TOP
from door.ui.parts.part import Part
from door.ui.parts.text import Text

_WITH_CHAT = "Watchers read and join the chat, but see no hidden dice."
_WITHOUT_CHAT = "Watchers see no hidden dice."
_LABEL = " Watching: "
_RIGHT, _ROOM = 77, 18  # on the frame's top edge, clear of the title
_SHORT_NAME = 16


class AudienceDisplay:
    def __init__(self, call: Call, table: LiveTable) -> None:
        self._call = call
        self._table = table
        self._audience = Audience()
        # Each is announced once, so that nobody can flood a player by coming and going.
        self._announced: set[str] = set()
        self._owes_farewell = False

    async def catch_up(self) -> None:
        call = self._call
        audience = await audiences_of(call.hall).at_table(self._table.row)
        if audience == self._audience:
            return
        self._audience, everyone = audience, _everyone(audience, call.fit_name)
        call.display.touch()
        present = {*audience.names, *([""] if audience.guests else [])}
        if present - self._announced:
            who = everyone if audience.names else everyone.capitalize()
            line = f"{who} {'is' if audience.size == 1 else 'are'} watching."
            if self._announced:
                call.display.say(line)
            else:  # a stage has room for only one of the two, and the names are on its frame
                call.console.tell(line)
                has_chat = call.hall.config.tables.chat
                call.display.say(_WITH_CHAT if has_chat else _WITHOUT_CHAT)
            self._announced |= present
            self._owes_farewell = True
        elif self._owes_farewell and not audience.size:
            call.display.say("Nobody is watching now.")
            self._owes_farewell = False

    def parts(self) -> list[Part]:
        if not self._audience.size:
            return []
        who = f"{_briefly(self._audience, self._call.fit_name)} "
        at = _RIGHT - len(_LABEL) - room_for(who), TOP - 1
        return [Text(at, ((_LABEL, GREY), (who, LIME)), say="", on=BLACK)]


def _everyone(audience: Audience, fit_name: FitName) -> str:
    names = [fit_name(name, _SHORT_NAME) for name in audience.names]
    if audience.unnamed:
        names.append(counted(audience.unnamed, "other"))
    if audience.guests:
        names.append("a guest" if audience.guests == 1 else counted(audience.guests, "guest"))
    return listed(names)


def _briefly(audience: Audience, fit_name: FitName) -> str:
    everyone, names = _everyone(audience, fit_name), audience.names
    if room_for(everyone) <= _ROOM or not names:
        return everyone
    return as_many_as_fit(names, audience.size, _ROOM, fit_name)
