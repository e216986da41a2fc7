"""Help's page about the ladder."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_TOPIC = Topic(
    "Ladder",
    (1, 2, 3),
    "Three opponents at each game",
    (
        "Play the house's three in short matches, with no stakes and no hints. A win climbs to the "
        "next opponent, and a loss drops you one. Each first victory pays a prize.",
        Either(
            "Press the number beside a game to play its next match.",
            "Tap a game to play its next match.",
        ),
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    return _TOPIC if "ladder" in call.places else None
