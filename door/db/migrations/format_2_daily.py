"""Format 2 keeps streaks of Dailies. Those of format 1 are counted from its rounds."""

DAILY_STREAKS = """
-- Of a Daily with a full card: how many days running its player had then filled one.
ALTER TABLE rounds ADD COLUMN streak INTEGER;
CREATE INDEX daily_streaks ON rounds (player0, streak) WHERE streak IS NOT NULL;
CREATE INDEX daily_by_player ON rounds (player0, day) WHERE kind = 'daily';

UPDATE rounds SET streak = counted.days FROM (
    SELECT id, row_number() OVER (PARTITION BY player0, run ORDER BY day) AS days FROM (
        SELECT id, player0, day,
            julianday(day) - row_number() OVER (PARTITION BY player0 ORDER BY day) AS run
        FROM rounds WHERE kind = 'daily' AND score IS NOT NULL)
) AS counted WHERE rounds.id = counted.id;
"""
