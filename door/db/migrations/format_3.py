"""From format 2 to format 3. Each feature keeps its tables beside the code that uses them."""

from collections.abc import Callable

from door.db.migrations.format_3_cup import CUP
from door.db.migrations.format_3_live import TABLES as MATCHES_AND_CLOCKS
from door.db.migrations.format_3_posts import POSTS
from door.db.migrations.format_3_presence import MARKS, PRESENCE
from door.db.migrations.format_3_watching import WATCHING
from door.db.tx import Tx
from door.features.ratings.store.latest import LATEST_RATINGS
from door.features.record.store.tallies import TALLIES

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
