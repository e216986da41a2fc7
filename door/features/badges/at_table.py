"""Telling a caller of their new badges."""

from door.core.events import Earned
from door.features.badges.catalogue import Badge
from door.tables import events


@events.awards.handler
def _awards(earned: Earned) -> list[str]:
    return [f"New badge: {each.title}!" for each in earned if isinstance(each, Badge)]
