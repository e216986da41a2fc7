"""The key that invites, in a waiting room."""

from functools import partial

from door.call.asking import Actions
from door.call.call import Call
from door.core.play.live import LiveTable
from door.tables import events
from door.ui.prompt import Choice

# It waits for Enter, since so many remarks begin with it.
_INVITE = Choice(
    "i", "(then Enter) invite", "word", id="invite", touch_label="invite", weight="peer"
)


@events.waiting_room_actions.handler
def _actions(call: Call, table: LiveTable) -> Actions:
    from door.features.invitations.screens import invite_people
    from door.features.invitations.service import may_invite

    if table.seating.party.is_challenge or not may_invite(table.row, call.player.id):
        return {}
    return {_INVITE: partial(invite_people, call, table.row.id)}
