"""Help's page about the weekly cup."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_TOPIC = Topic(
    "Cup",
    (6, 6, 6, 6, 6),
    "A weekly knockout at Yahtsee",
    (
        "You and your opponent each fill a card on the same dice, whenever you call, and the "
        "higher score goes through. Each round has a last day: without a full card by then, you "
        "are out.",
        Either(
            "{E} enters you, and {P} plays your card when it is due.",
            "Enter the cup, and then {Play} your card when it is due.",
        ),
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    return _TOPIC if "cup" in call.places else None
