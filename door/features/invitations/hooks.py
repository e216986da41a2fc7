"""What invitations tell the other features."""

from door.base.hooks import Hook
from door.db.tx import Tx

invited = Hook[[Tx, int, int], None]("events")  # the player, and the round
