"""What the cup tells the other features."""

from door.base.hooks import Hook
from door.db.tx import Tx

card_dealt = Hook[[Tx, int], None]("events")  # to this player, by a draw or by winning a pair
