"""Help's page about the weekly cup."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_TOPIC = Topic(
    "Cup",
    (6, 6, 6, 6, 6),
    "A weekly knockout at Yahtsee",
    (
        "You and your opponent each fill a card on the same dice, and the higher score goes "
        "through. Enter on any day, and fill a card for each round by Sunday night. One played "
        "ahead counts if you get that far.",
        Either(
            "{E} enters you, and {P} plays your next card.",
            "Enter the cup, and then {Play} your cards.",
        ),
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    return _TOPIC if "cup" in call.places else None
