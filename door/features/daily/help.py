"""Help's page about the Daily."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_TOPIC = Topic(
    "Daily",
    (2, 3, 4, 5, 6),
    "The same dice for everyone",
    (
        "One game of Yahtsee a day, with no hints. Everyone gets the same dice, so only your "
        "choices set you apart. Play on days in a row for a streak. Of accounts that share a "
        "browser, key or address, only the first to roll is ranked.",
        Either(
            "Once the day is over, {V} compares each of your turns with best play.",
            "Once the day is over, you can review each of your turns against best play.",
        ),
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    return _TOPIC if "daily" in call.places else None
