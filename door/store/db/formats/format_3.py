"""From format 2 to format 3. Each feature keeps its tables beside the code that uses them."""

from collections.abc import Callable

from door.store.cup.format_3 import CUP
from door.store.db.formats.format_3_posts import POSTS
from door.store.db.formats.format_3_presence import MARKS, PRESENCE
from door.store.db.tx import Tx
from door.store.live.format_3 import TABLES as MATCHES_AND_CLOCKS
from door.store.ratings.latest import LATEST_RATINGS
from door.store.scores.tallies import TALLIES
from door.store.watching.format_3 import WATCHING

# Every arrival looks for these, and must not read the rounds that are over.
_OPEN_BY_OPPONENT = """
CREATE INDEX open_by_opponent ON rounds (player1) WHERE player1 IS NOT NULL AND state = 'open';
"""

STEPS: tuple[str | Callable[[Tx], None], ...] = (
    PRESENCE,
    WATCHING,
    TALLIES,
    LATEST_RATINGS,
    MARKS,
    POSTS,
    _OPEN_BY_OPPONENT,
    "ALTER TABLE allowances ADD COLUMN free INTEGER NOT NULL DEFAULT 0;",  # rounds
    MATCHES_AND_CLOCKS,
    CUP,
)
