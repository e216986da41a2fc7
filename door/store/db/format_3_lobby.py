"""Format 3's indexes, by which a player's last results are found however much they have played."""

LOBBY = """
CREATE INDEX results_in_seat_0 ON rounds (player0, moved) WHERE kind = 'live' AND state = 'done';
CREATE INDEX results_in_seat_1 ON rounds (player1, moved) WHERE kind = 'live' AND state = 'done';
"""
