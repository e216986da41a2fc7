"""Format 4 gives each round between callers its party, and a row for each seat."""

_PARTIES = """
CREATE TABLE parties (  -- people who play together, round after round
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT UNIQUE,  -- null for a challenge
    host INTEGER REFERENCES players ON DELETE SET NULL,
    seats INTEGER NOT NULL,
    is_public INTEGER NOT NULL,
    is_live INTEGER NOT NULL
) STRICT;
CREATE INDEX parties_by_host ON parties (host);
CREATE TABLE party_members (  -- who have shown its code, been invited or sat down
    party INTEGER NOT NULL REFERENCES parties ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    is_removed INTEGER NOT NULL DEFAULT 0,  -- by the host
    asked REAL,  -- for a seat in the next round
    came_after INTEGER NOT NULL DEFAULT 0,  -- the last line of chat that is not for them to read
    PRIMARY KEY (party, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX party_members_by_player ON party_members (player);

ALTER TABLE rounds ADD COLUMN party INTEGER REFERENCES parties;
CREATE INDEX rounds_by_party ON rounds (party) WHERE party IS NOT NULL;
CREATE TRIGGER party_ends AFTER DELETE ON rounds WHEN old.party IS NOT NULL BEGIN
    DELETE FROM parties WHERE id = old.party
        AND NOT EXISTS (SELECT 1 FROM rounds WHERE party = old.party);
END;
"""

_SEATS = """
CREATE TABLE seats (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    state TEXT NOT NULL,  -- open, reserved, taken or left
    player INTEGER REFERENCES players ON DELETE SET NULL,
    level INTEGER,  -- of one of the house's characters
    nth INTEGER NOT NULL DEFAULT 0,  -- tells those of one level apart
    stake INTEGER NOT NULL DEFAULT 0,
    payout INTEGER,  -- once the round is done
    place INTEGER,  -- likewise, unless that was before format 4
    score INTEGER,
    left_by TEXT NOT NULL DEFAULT '',  -- resigned, clock or missed
    missed INTEGER NOT NULL DEFAULT 0,  -- turns in a row
    unchosen TEXT NOT NULL DEFAULT '[]',  -- the moves that the hall made for it, as a JSON list
    ended REAL,  -- kept by seats_end, so that a player's rounds are found by an index
    PRIMARY KEY (round, seat)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER seats_end AFTER UPDATE OF state ON rounds WHEN new.kind = 'live' BEGIN
    UPDATE seats SET ended = iif(new.state IN ('offered', 'open'), NULL, new.moved),
        payout = iif(new.state = 'done', payout, NULL),
        place = iif(new.state = 'done', place, NULL),
        score = iif(new.state = 'done', score, NULL)
    WHERE round = new.id;
END;
"""

# A party takes the number of its first round, under which its talk was kept.
_FROM_PAIRS = """
INSERT OR IGNORE INTO parties (id, host, seats, is_public, is_live)
SELECT coalesce(match, id), owner, 2, 1, 0
FROM rounds LEFT JOIN live_match_rounds ON round = id WHERE kind = 'live';

INSERT INTO seats (round, seat, state, player, stake, payout, left_by, ended)
SELECT id, seat,
    CASE WHEN last_move = 'forfeit ' || seat THEN 'left' WHEN has_sat THEN 'taken'
        WHEN player IS NULL THEN 'open' ELSE 'reserved' END,
    player, has_sat * stake, iif(state = 'done', stake + iif(seat, -net, net), NULL),
    iif(last_move = 'forfeit ' || seat, coalesce(cause, ''), ''),
    iif(state IN ('offered', 'open'), NULL, moved)
FROM (
    SELECT id, seat, state, net, moved, iif(seat, player1, owner) AS player,
        seat = 0 OR state NOT IN ('offered', 'withdrawn')
            OR coalesce(told ->> 'faces', '') != '' AS has_sat,
        coalesce(CAST(substr(told ->> '$.moves[0]', 5) AS INTEGER), held) AS stake,
        told ->> '$.moves[#-1]' AS last_move
    FROM (SELECT *, iif(json_valid(record), record, '{}') AS told FROM rounds WHERE kind = 'live'),
        (SELECT 0 AS seat UNION ALL SELECT 1))
LEFT JOIN forfeits ON round = id;

DROP TABLE forfeits;
DROP INDEX rounds_by_opponent;
DROP INDEX open_by_opponent;
DROP INDEX live_results_0;
DROP INDEX live_results_1;
UPDATE rounds SET owner = NULL, turn = iif(state = 'offered', NULL, turn),
    party = coalesce((SELECT match FROM live_match_rounds WHERE round = rounds.id), id)
WHERE kind = 'live';
ALTER TABLE rounds DROP COLUMN player1;
ALTER TABLE chat RENAME COLUMN round TO party;
DROP INDEX chat_by_round;
ALTER TABLE chat ADD COLUMN by_watcher INTEGER NOT NULL DEFAULT 0;
CREATE INDEX chat_by_party ON chat (party, by_watcher);
"""

_BY_PLAYER = """
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;
CREATE INDEX seats_unfinished ON seats (player) WHERE ended IS NULL;
CREATE INDEX seats_paid ON seats (player, ended) WHERE payout IS NOT NULL;
"""

# Such a clock is agreed by nobody: a live table of three or more has it from the start.
_CLOCKS = "ALTER TABLE turn_clocks ADD COLUMN plays_on INTEGER NOT NULL DEFAULT 0;"

STEPS = _PARTIES, _SEATS, _FROM_PAIRS, _BY_PLAYER, _CLOCKS
