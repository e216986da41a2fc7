"""Help's page about watching."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_TOPIC = Topic(
    "Watching",
    (3, 3, 5, 6, 1),
    "A seat beside the table",
    (
        "At a table in play you see only what every player knows. A playback of a finished round "
        "shows every die. A private table is listed only for those who have had its code.",
        Either(
            "Press the key beside a table to watch it, or {H} to watch the house play.",
            "Tap a table to watch it, or choose {Watch the house}.",
        ),
        Either(
            'Press {"} to chat: you read what is said after you came. At a table of friends with '
            "room for you, {+} asks for a seat in the next round.",
            "In {Chat} you read what is said after you came. At a table of friends with room for "
            "you, choose {Ask for a seat} to join the next round.",
        ),
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    return _TOPIC if "tables" in call.places or "watching" in call.places else None
