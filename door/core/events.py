"""What the core tells the features, and asks them, as callers play.

Each is answered in a feature's `events.py`, within the transaction that caused it. Every arrival
loads those files. `door/sysop/events.py` has what only the sysop causes.
"""

from collections.abc import Iterable, Sequence

from door.base.hooks import Hook
from door.base.ticket import Ticket
from door.core.round_state import RoundRow, Step
from door.db.tx import Tx

Earned = Sequence[object]  # a feature's own facts, such as a new best, for the table to show

# The first number given to each of these is the player.
player_joined = Hook[[Tx, int], None]("events")  # no guest has, until they sign up
guest_came = Hook[[Tx, int], None]("events")  # a new one
guest_signed_up = Hook[[Tx, int], None]("events")  # what they won must now bring them nothing
call_began = Hook[[Tx, int, Ticket], None]("events")  # before the day's top-up
staking_against_caller = Hook[[Tx, int, int], None]("events")  # then the stake. May refuse it

# The change in the count of all calls, then in the count of guests' calls. Either may be negative.
calls_counted = Hook[[Tx, int, int], None]("events")

table_opened = Hook[[Tx, int, RoundRow], None]("events")  # of friends: its host, and its offer
# The player, and the offer: before they sit, or a challenge reserves them a seat. May refuse it.
sitting_down = Hook[[Tx, int, RoundRow], None]("events")
notes_on_sitting = Hook[[Tx, int, RoundRow], str]("events")  # what they should know beforehand
blocked_by = Hook[[Tx, int], Iterable[int]]("events")  # the players whom this one keeps away

round_began = Hook[[Tx, RoundRow], None]("events")  # of the kind "house"
round_changed = Hook[[Tx, RoundRow], None]("events")  # of any kind, in any way
round_ended = Hook[[Tx, RoundRow, Step], Earned]("events")  # of any kind, once it is paid
round_abandoned = Hook[[Tx, RoundRow], None]("events")  # it lapsed while one caller stayed away
# The last round, who won, and the rounds won and lost.
series_won = Hook[[Tx, RoundRow, int, tuple[int, int]], None]("events")

is_behind = Hook[[Tx], bool]("events")  # whether `time_passed` has work to do
time_passed = Hook[[Tx], None]("events")  # after the hall's own day and season have turned
day_ahead = Hook[[Tx], str | None]("events")  # a day of its own that the clock has yet to reach
day_turned = Hook[[Tx], None]("events")  # the hall's own, once, however many days have gone by
season_ended = Hook[[Tx, int, str], None]("events")  # its number and month; it is still current
season_began = Hook[[Tx], None]("events")
housekeeping = Hook[[Tx], None]("events")  # twice a minute, in every process
