"""The news of badges."""

from typing import ClassVar

from door.features.badges.catalogue import every_badge
from door.features.news.headlines import Headline


class BadgeEarned(Headline, frozen=True):
    kind: ClassVar[str] = "badge-earned"
    badge: str

    def words(self, name: str) -> str:
        return f"{name} earned the badge {every_badge()[self.badge].title}."
