"""Help's page about watching."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_TOPIC = Topic(
    "Watching",
    (3, 3, 5, 6, 1),
    "A seat beside the table",
    (
        "At a table in play you see only what both players know. A playback of a finished round "
        "shows every die.",
        Either(
            "Press the key beside a table to watch it, or {H} to watch the house play.",
            "Tap a table to watch it, or choose {Watch the house}.",
        ),
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    return _TOPIC if "tables" in call.places else None
