"""Who is watching each table, and the indexes of the rounds that can be played back."""

# A row lasts no longer than its watchers' calls, so it needs no foreign keys.
WATCHING = """
CREATE TABLE audiences (
    low INTEGER NOT NULL,  -- the two who are playing, the lower number first
    high INTEGER NOT NULL,
    round INTEGER NOT NULL,
    process TEXT NOT NULL,
    named TEXT NOT NULL,  -- the latest few members to come, as a JSON list
    members INTEGER NOT NULL,
    guests INTEGER NOT NULL,
    PRIMARY KEY (low, high, round, process)
) STRICT, WITHOUT ROWID;

-- Only a round that is done has a net. Worded by its state, these would lure other queries away
-- from better indexes.
CREATE INDEX live_results ON rounds (moved) WHERE kind = 'live' AND net IS NOT NULL;
CREATE INDEX live_results_0 ON rounds (player0, moved) WHERE kind = 'live' AND net IS NOT NULL;
CREATE INDEX live_results_1 ON rounds (player1, moved) WHERE kind = 'live' AND net IS NOT NULL;
"""
