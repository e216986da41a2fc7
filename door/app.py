"""The features. They are told of events in this order."""

FEATURES = (
    "door.features.news",
    "door.features.spares",  # before all that ask who was linked as a round ended
    "door.features.attendance",
    "door.features.scores",
    "door.features.ratings",
    "door.features.daily",
    "door.features.cup",  # after the scores, beside whose mark of a player it keeps its own
    "door.features.puzzles",
    "door.features.bailout",
    "door.features.ladder",
    "door.features.badges",  # after the scores and the ladder, whose counts it reads
    "door.features.record",
    "door.features.wall",
    "door.features.blocking",
    "door.features.parties",
    "door.features.invitations",
    "door.features.lobby",
    "door.features.watching",
    "door.features.push",
    "door.features.announcements",
    "door.features.moderation",
    "door.features.deletion",
    "door.features.guests",
    "door.features.league",
    "door.features.bulletins",  # after all that may change a list as the hall closes
    "door.features.main_hall",
)
